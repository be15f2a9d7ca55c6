// Runs the Rust playground, so that the page never runs the model or touches a lock.

import { Playground } from "../../wasm/engine/engine.js";
import { crash, type Failure, isProblem } from "./failure";
import { LiveLink } from "./live-link";
import type { Answer, PlaygroundReply, PlaygroundRequest, Question, SavedDraft } from "./messages";
import { answerWith, loadTools, noteScenario } from "./scenario-tools";
import { SplitEngine } from "./split-engine";
import type { Clock, Problem } from "./types";
import { canShareMemory } from "./wasm";
import { handleRequests, reply, reportFailure } from "./workers";

let session: { engine: SplitEngine; playground: Playground; live: LiveLink } | null = null;
let savedRevision = -1;

handleRequests<PlaygroundRequest>(async (request) => {
  if ("start" in request) await start(request.start.clock, request.start.draft);
  if (!session) return;
  const { playground, live } = session;
  if ("frame" in request) {
    const { elapsedMs, viewport } = request.frame;
    guard(() => reply<PlaygroundReply>({ frame: playground.frame(elapsedMs, viewport) }));
  } else if ("hidden" in request) {
    guard(() => {
      live.hidden = request.hidden;
    });
  } else if ("prefetch" in request) {
    void prefetch();
  } else if ("question" in request) {
    take(request.id, request.question, playground);
  }
});

/** Does something to the playground, and brings the real threads into line with it. */
function guard(action: () => void): void {
  if (!session) return;
  try {
    action();
    session.live.update();
  } catch (thrown) {
    halt(crash(thrown));
  }
}

async function start(clock: Clock, draft: SavedDraft | null): Promise<void> {
  try {
    const engine = await SplitEngine.start();
    const playground = new Playground(clock, canShareMemory(), draft?.json, draft?.clicks ?? 0);
    session = { engine, playground, live: new LiveLink(playground, engine, halt) };
    saveDraft(playground);
  } catch (thrown) {
    reportFailure({ cause: "load", detail: String(thrown) });
  }
}

/** A failure is left for whatever needs the code to meet, and to report. */
async function prefetch(): Promise<void> {
  await session?.engine.fetchRest().catch(() => {});
}

/** Frames go on while the tools are being fetched. */
function take(id: number, question: Question, playground: Playground): void {
  const answer = (findText: () => string): void =>
    guard(() => {
      const found = attempt(findText);
      saveDraft(playground);
      reply<PlaygroundReply>({ id, answer: found });
    });
  if (question === "link") {
    answer(() => playground.link());
  } else if (typeof question === "object" && "command" in question) {
    answer(() => {
      playground.send(question.command);
      return "";
    });
  } else if (typeof question === "object" && "link" in question) {
    answer(() => {
      playground.send({ follow: question.link });
      noteScenario(playground.json(), question.typed);
      return "";
    });
  } else if (typeof question === "object" && "download" in question) {
    answer(() => playground.download(question.download));
  } else {
    Promise.all([loadTools(), prefetch()]).then(
      ([tools]) => answer(() => answerWith(tools, playground, question)),
      (problem: Problem) => reply<PlaygroundReply>({ id, answer: { problem, text: "" } }),
    );
  }
}

function attempt(findText: () => string): Answer {
  try {
    return { problem: null, text: findText() };
  } catch (thrown) {
    if (isProblem(thrown)) return { problem: thrown, text: "" };
    throw thrown;
  }
}

function saveDraft(playground: Playground): void {
  if (playground.revision() === savedRevision) return;
  savedRevision = playground.revision();
  const json = playground.json();
  noteScenario(json);
  reply<PlaygroundReply>({ draft: { json, clicks: playground.clicks() } });
}

/** After a failure nothing here can be trusted. The page starts afresh from its saved draft. */
function halt(failure: Failure): void {
  session?.live.stop();
  session = null;
  reportFailure(failure);
}
