// What the playground's Worker does on a first visit. Whatever runs here is in the first download.

/** @typedef {typeof import("../../web/wasm/engine/engine.js")} Engine */

const SIMPLE_VIEW = {
  executor: null,
  threads: 16,
  queued: 16,
  history: 60,
  timeline: null,
  task: null,
};
const FULL_VIEW = {
  ...SIMPLE_VIEW,
  console: 50,
  timeline: { firstRow: 0, rows: 8, windowMs: null },
};

const FRAME_MS = 100;
/** Enough for a burst to be explained, and to end. */
const FRAMES = 300;

/** @param {Engine} engine */
export function playFirstVisit(engine) {
  engine.keepPanicMessages();
  for (const [clock, sharedMemory] of [
    ["live", true],
    ["live", false],
    ["simulated", true],
  ]) {
    const playground = new engine.Playground(clock, sharedMemory, undefined, 0);
    /** @type {(viewport: object) => string | undefined} */
    const draw = (viewport) => {
      playground.revision();
      playground.json();
      playground.clicks();
      playground.liveOrder();
      return JSON.parse(playground.frame(FRAME_MS, viewport)).stage?.executor;
    };
    draw(FULL_VIEW);
    const executor = draw(SIMPLE_VIEW);
    for (const command of firstCommands(executor)) {
      playground.send(command);
      for (let frame = 0; frame < FRAMES; frame++) draw(SIMPLE_VIEW);
    }
    // A first visit may come by a link.
    const link = { scenario: playground.link(), clicks: 1, clock, atMs: null, beat: null };
    playground.send({ follow: link });
    draw(SIMPLE_VIEW);
    playground.free();
  }
}

/**
 * @param {string | undefined} executor
 * @returns {import("../../web/src/engine/types.ts").Command[]}
 */
function firstCommands(executor) {
  const work = { kind: "blocking", lengthMs: 2000, random: false, api: "submit", timeoutMs: null };
  return [
    { submit: { executor, work, count: 10 } },
    { set: { executor, setting: { core: 3 } } },
    { submit: { executor, work: { ...work, kind: "cpu" }, count: 1 } },
    "play",
    "pause",
    "reset",
  ];
}
