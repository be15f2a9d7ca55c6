/** Views of the frame that change no faster than a person can read, or a browser can draw. */

import { frame, lastCommandAt } from "./playground";
import { distinct, paced } from "./signals";

const READING_MS = 1400;
const GLANCING_MS = 120;
/** What happens this soon after a click is taken to be its answer. */
const ANSWER_MS = 200;
/** Above this many threads and queued tasks, nobody follows a single one. */
const CROWD = 48;

/** Nothing needs holding back while time stands still, and a click deserves its answer at once. */
function whileTimeRuns(holdMs: number): number {
  const transport = frame.value?.transport;
  const running = transport?.phase === "playing" && !transport.walk;
  const answering = performance.now() - lastCommandAt.peek() < ANSWER_MS;
  return running && !answering ? holdMs : 0;
}

/** The sentence and the decision travel together, so that they never disagree. */
export const narration = paced(
  distinct(() => ({
    sentence: frame.value?.sentence ?? null,
    decision: frame.value?.stage?.decision ?? null,
  })),
  () => whileTimeRuns(READING_MS),
);

/** For figures, charts and lists. */
export const slowFrame = paced(frame, () => whileTimeRuns(GLANCING_MS));

/** Every frame while single tasks can be followed, and fewer in a crowd. */
export const stageFrame = paced(frame, () => {
  const { lanes = [], stage } = frame.value ?? {};
  const stages = lanes.length > 0 || !stage ? lanes : [stage];
  const count = stages.reduce(
    (sum, { readout, connections }) =>
      sum + Math.max(readout.poolSize + readout.queueSize, connections),
    0,
  );
  return count > CROWD ? whileTimeRuns(GLANCING_MS) : 0;
});

export const history = paced(
  distinct(() => slowFrame.value?.history ?? []),
  () => whileTimeRuns(READING_MS / 2),
);
