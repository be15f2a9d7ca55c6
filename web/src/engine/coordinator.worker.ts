// Owns one live run's memory, steers its clock, and says how many real threads it needs.

import { Coordinator } from "../../wasm/engine/engine.js";
import { isProblem } from "./failure";
import type { CoordinatorReply, CoordinatorRequest, Job } from "./messages";
import type { News } from "./types";
import { type Code, MEMORY_MIB, newMemory, startEngine } from "./wasm";
import { handleRequests, reply } from "./workers";

const POLL_MS = 5;

let run: Coordinator | null = null;

handleRequests<CoordinatorRequest>((request) => {
  if (request === "stop") {
    run?.stop();
    run = null;
  } else if ("record" in request) {
    begin(request.record.code, () => Coordinator.recording(request.record.json));
  } else if ("report" in request) {
    runToEnd(request.report);
  } else {
    const { steer, json } = request;
    if (json !== null) run?.extend(steer.planVersion, json);
    run?.steer(steer.paused, steer.threads);
    sendNews();
  }
});

function begin(code: Code, create: () => Coordinator): void {
  const shared = { ...code, memory: newMemory(MEMORY_MIB.live) };
  startEngine(shared);
  run = create();
  reply<CoordinatorReply>({ shared });
}

function runToEnd({ module, json, tasks }: Job): void {
  try {
    begin({ module }, () => Coordinator.reporting(json, tasks));
    awaitReport(0);
  } catch (thrown) {
    if (!isProblem(thrown)) throw thrown;
    reply<CoordinatorReply>({ problem: thrown });
  }
}

/** Until the report, the only news worth a message is a need for more threads. */
function awaitReport(seatsAskedFor: number): void {
  if (!run) return;
  const news: News | null = run.sync();
  if (news && news.seats > seatsAskedFor) reply<CoordinatorReply>({ news });
  const report = run.report();
  if (report) reply<CoordinatorReply>({ report });
  else setTimeout(awaitReport, POLL_MS, news?.seats ?? seatsAskedFor);
}

function sendNews(): void {
  if (!run) return;
  const news: News | null = run.sync();
  if (news) reply<CoordinatorReply>({ news });
  else setTimeout(sendNews, POLL_MS);
}
