/** The embed's side of the message API. */

import { computed, effect, type ReadonlySignal } from "@preact/signals";
import { isOpening, openGiven } from "../state/address";
import { lessonSource, openLesson, settledLesson } from "../state/course";
import {
  clock,
  engine,
  failure,
  hasEnded,
  isPlaying,
  phase,
  refusal,
  send,
} from "../state/playground";
import { describeProblem } from "../text/format";
import { t } from "../text/translate";
import { type Content, type HostMessage, tellHost } from "./messages";

const isReady = computed(
  () =>
    phase.value !== undefined &&
    !isOpening.value &&
    (lessonSource.value === null || settledLesson.value?.source === lessonSource.value),
);

function once(condition: ReadonlySignal<boolean>): Promise<void> {
  return new Promise((met) => {
    effect(function (this: { dispose(): void }) {
      if (!condition.value) return;
      this.dispose();
      met();
    });
  });
}

/** Resolves to the reason, if it is refused. */
async function load(content: Content): Promise<string | null> {
  if ("scenario" in content) {
    const { scenario } = content;
    if (lessonSource.peek()) openLesson(null);
    const isText = typeof scenario === "string";
    await openGiven(
      isText ? { openText: scenario } : { command: { open: JSON.stringify(scenario ?? null) } },
    );
    if (failure.value) return t(`failure-${failure.value.cause}`);
    const problem = refusal.peek()?.problem;
    return problem ? describeProblem(problem) : null;
  }
  openLesson(
    "lessonText" in content ? { text: String(content.lessonText) } : { id: String(content.lesson) },
  );
  await once(isReady);
  return settledLesson.peek()?.refusal ?? null;
}

async function obey(message: HostMessage): Promise<void> {
  if (message.subject === "poolscope.load") {
    const reason = await load(message);
    tellHost(
      reason ? { subject: "poolscope.refused", message: reason } : { subject: "poolscope.loaded" },
    );
  } else if (message.subject === "poolscope.play") {
    // Real threads use the student's processors, so only the student's own click starts them.
    if (clock.peek() === "live" && !isPlaying.peek()) await send({ clock: "simulated" });
    await send("play");
  } else if (message.subject === "poolscope.pause") {
    await send("pause");
  }
}

async function tellOfEnd(): Promise<void> {
  const { text } = await engine().ask({ download: "report" });
  tellHost({ subject: "poolscope.finished", report: text ? JSON.parse(text) : null });
}

/** Messages are obeyed in order, each when the one before has had its effect. */
export function serveHost(): void {
  let turn = once(isReady).then(() => {
    tellHost({ subject: "poolscope.ready" });
    effect(() => void (hasEnded.value && tellOfEnd()));
  });
  addEventListener("message", ({ source, data }: MessageEvent<HostMessage | null>) => {
    if (source === parent && data) turn = turn.then(() => obey(data)).catch(console.error);
  });
  new ResizeObserver(() => {
    // While it loads, the page is shorter than it will be, and the host's text would jump.
    if (!document.querySelector(".embed-actions, .lesson, .refusal, .notice")) return;
    tellHost({ subject: "lti.frameResize", height: Math.ceil(document.body.offsetHeight) });
  }).observe(document.body);
}
