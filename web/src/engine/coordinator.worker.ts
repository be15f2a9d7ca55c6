// Owns one live run's memory and starts its real threads. It never blocks, because a new Worker
// starts only while its parent's event loop turns.

import { Coordinator } from "../../wasm/engine/engine.js";
import { isProblem } from "./failure";
import type { CoordinatorReply, CoordinatorRequest, Job, SeatRequest } from "./messages";
import type { News } from "./types";
import { MEMORY_MIB, newMemory, type Shared, startEngine } from "./wasm";
import { adopt, type Child, handleRequests, reply, reportFailure } from "./workers";

const POLL_MS = 5;

interface Run {
  shared: Shared;
  coordinator: Coordinator;
  seats: Child<SeatRequest>[];
}

let run: Run | null = null;

handleRequests<CoordinatorRequest>(async (request) => {
  if (request === "stop") {
    // A Worker that is busy would run on for seconds after `terminate`, so the flag comes first.
    run?.coordinator.stop();
    for (const seat of run?.seats ?? []) seat.dismiss();
    close();
  } else if ("record" in request) {
    await begin(request.record.module, () => Coordinator.recording(request.record.json));
  } else if ("report" in request) {
    await runToEnd(request.report);
  } else if (run) {
    const { steer, json } = request;
    if (json !== null) run.coordinator.extend(steer.planVersion, json);
    run.coordinator.steer(steer.paused, steer.threads);
    sendNews(run);
  }
});

async function begin(module: WebAssembly.Module, create: () => Coordinator): Promise<Run> {
  const shared = { module, memory: newMemory(MEMORY_MIB.live) };
  await startEngine(shared);
  run = { shared, coordinator: create(), seats: [] };
  return run;
}

async function runToEnd({ module, json, tasks }: Job): Promise<void> {
  try {
    awaitReport(await begin(module, () => Coordinator.reporting(json, tasks)));
  } catch (thrown) {
    if (!isProblem(thrown)) throw thrown;
    reply<CoordinatorReply>({ problem: thrown });
  }
}

function awaitReport(run: Run): void {
  sync(run);
  const report = run.coordinator.report();
  if (report) reply<CoordinatorReply>({ report });
  else setTimeout(awaitReport, POLL_MS, run);
}

function sendNews(run: Run): void {
  const news = sync(run);
  if (news) reply<CoordinatorReply>({ news });
  else setTimeout(sendNews, POLL_MS, run);
}

function sync({ shared, coordinator, seats }: Run): News | null {
  const news: News | null = coordinator.sync();
  while (news && seats.length < news.seats) {
    const worker = new Worker(new URL("./seat.worker.ts", import.meta.url), { type: "module" });
    const seat = adopt<SeatRequest, never>(worker, { onReply() {}, onFailure: reportFailure });
    seat.post({ shared, seat: seats.length });
    seats.push(seat);
  }
  return news;
}
