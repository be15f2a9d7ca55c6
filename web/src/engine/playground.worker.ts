// Runs the Rust playground, so that the page never runs the model or touches a lock.

import { Playground } from "../../wasm/engine/engine.js";
import { type Failure, isProblem } from "./failure";
import { LiveLink } from "./live-link";
import type { Answer, PlaygroundReply, PlaygroundRequest, Question, SavedDraft } from "./messages";
import { readText, writeText } from "./scenario-text";
import type { Clock } from "./types";
import { canShareMemory, compileEngine, MEMORY_MIB, newMemory, startEngine } from "./wasm";
import { handleRequests, reply, reportFailure } from "./workers";

let session: { playground: Playground; live: LiveLink } | null = null;
let savedRevision = -1;

handleRequests<PlaygroundRequest>(async (request) => {
  if ("start" in request) await start(request.start.clock, request.start.draft);
  if (!session) return;
  const { playground, live } = session;
  try {
    if ("frame" in request) {
      const { elapsedMs, viewport } = request.frame;
      reply<PlaygroundReply>({ frame: playground.frame(elapsedMs, viewport) });
    } else if ("hidden" in request) {
      live.hidden = request.hidden;
    } else if ("question" in request) {
      const answer = await ask(playground, request.question);
      saveDraft(playground);
      reply<PlaygroundReply>({ id: request.id, answer });
    }
    live.update();
  } catch (thrown) {
    halt();
    throw thrown;
  }
});

async function start(clock: Clock, draft: SavedDraft | null): Promise<void> {
  try {
    const module = await compileEngine();
    await startEngine({ module, memory: newMemory(MEMORY_MIB.page) });
    const playground = new Playground(clock, canShareMemory(), draft?.json, draft?.written ?? 0);
    session = { playground, live: new LiveLink(playground, module, onLiveFailure) };
    saveDraft(playground);
  } catch (thrown) {
    reportFailure({ cause: "load", detail: String(thrown) });
  }
}

async function ask(playground: Playground, question: Question): Promise<Answer> {
  try {
    if (question === "text") return { problem: null, text: await writeText(playground.json()) };
    if ("command" in question) playground.send(question.command);
    else playground.send({ open: await readText(question.openText) });
    return { problem: null, text: "" };
  } catch (thrown) {
    if (isProblem(thrown)) return { problem: thrown, text: "" };
    throw thrown;
  }
}

function saveDraft(playground: Playground): void {
  if (playground.revision() === savedRevision) return;
  savedRevision = playground.revision();
  reply<PlaygroundReply>({ draft: { json: playground.json(), written: playground.written() } });
}

function onLiveFailure(failure: Failure): void {
  halt();
  reportFailure(failure);
}

/** After a failure nothing here can be trusted. The page starts afresh from its saved draft. */
function halt(): void {
  session?.live.stop();
  session = null;
}
