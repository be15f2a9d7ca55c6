/**
 * Moves a copy of a task across the stage for each new line of the history. This is decoration:
 * the stage is already drawn as it stands, so a flight can be left out without harm.
 */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame, Line } from "../engine/types";
import { reducedMotion } from "../state/screen";
import { gatesPassed } from "./route";

const MOST_IN_FLIGHT = 12;
/** More new lines than this in one frame are a seek or a heavy load. One flight stands for all. */
const FLOOD = 20;
const BASE_MS = 330;
const MS_PER_LEG = 85;

interface Point {
  x: number;
  y: number;
}

export function useFlights(
  root: RefObject<HTMLElement | null>,
  frame: Frame | null,
  executor: string | undefined,
): void {
  const lastSeen = useRef<number | null>(null);
  useLayoutEffect(() => {
    const seen = lastSeen.current;
    const history = frame?.history ?? [];
    const newest = history[0]?.id ?? -1;
    lastSeen.current = newest;
    const diagram = root.current;
    if (!diagram || seen === null || newest === seen) return;
    if (newest < seen) return land(diagram);
    if (reducedMotion.peek()) return;

    const fresh = history.filter((line) => line.id > seen);
    const staged = fresh.filter((line) => line.executor === executor);
    const decided = staged.filter((line) => line.what.code === "decided");
    const flood = fresh.length > FLOOD;
    for (const line of flood ? decided.slice(0, 1) : staged) fly(diagram, line, !flood);
  }, [root, frame, executor]);
}

/** Time went back, so what is in the air has not happened yet. */
function land(diagram: HTMLElement): void {
  for (const animation of diagram.getAnimations({ subtree: true })) animation.finish();
}

/** The selectors of what the task passes. Where a stop has several, the first on stage counts. */
function stopsOf({ what, task, thread }: Line): string[][] {
  const place = (name: string): string => `[data-place="${name}"]`;
  const seat = `[data-task="${task}"] .chip`;
  const worker = [`[data-thread="${CSS.escape(thread ?? "")}"]`, place("threads")];
  switch (what.code) {
    case "decided": {
      const gates = gatesPassed(what);
      const path = [[place("caller")], ...gates.map((gate) => [`[data-gate="${gate}"]`])];
      if (what.verdict === "backlogged") return [...path, [place("backlog")]];
      if (what.verdict === "connection-refused") return [...path, [place("rejected")]];
      if (what.verdict.startsWith("no-memory")) return path;
      if (what.verdict === "queued") return [...path, [seat, place("queue")]];
      if (gates.at(-1) !== "reject") {
        return [...path, [`[data-wire="${gates.at(-1)}"]`], [seat, ...worker]];
      }
      const runsIt = what.verdict === "rejected" && what.policy === "caller-runs";
      return [...path, [place("rejected")], ...(runsIt ? [[seat, place("caller")]] : [])];
    }
    case "dequeued":
      return [[".queue .cell", place("queue")], ['[data-wire="onward"]'], [seat, ...worker]];
    case "unmounted":
      return [worker, [seat, place("parked")]];
    case "completed":
    case "failed":
      // A task that its caller ran is not among the pool's counts.
      return what.byCaller ? [] : [worker, [`${place(what.code)} dd`]];
    case "dropped":
      return what.cause === "discarded" ? [] : [[place("queue")], [place("dropped")]];
    default:
      return [];
  }
}

function fly(diagram: HTMLElement, line: Line, numbered: boolean): void {
  const layer = diagram.querySelector(".flights");
  if (!layer || !line.kind || line.task === null) return;
  if (layer.childElementCount >= MOST_IN_FLIGHT) return;
  const stops = stopsOf(line).flatMap(
    (choices) => choices.map((choice) => diagram.querySelector(choice)).find(Boolean) ?? [],
  );
  if (stops.length < 2) return;

  const origin = layer.getBoundingClientRect();
  // A lecture enlarges the stage, but a translation is still in the stage's own pixels.
  const zoom = origin.width / layer.clientWidth || 1;
  const points = stops.map((stop): Point => {
    const { left, top, width, height } = stop.getBoundingClientRect();
    return {
      x: (left + width / 2 - origin.left) / zoom,
      y: (top + height / 2 - origin.top) / zoom,
    };
  });
  const token = document.createElement("span");
  token.className = "chip";
  token.dataset.kind = line.kind;
  if (numbered) token.textContent = String(line.task);
  layer.append(token);

  const duration = BASE_MS + MS_PER_LEG * stops.length;
  const keyframes = points.map(({ x, y }) => ({ translate: `${x}px ${y}px` }));
  const flight = token.animate(keyframes, { duration, easing: "ease-in-out" });
  flight.onfinish = (): void => token.remove();

  // The task itself appears when its copy arrives.
  const destination = stops.at(-1);
  if (destination?.matches(".roomy .chip, .thread .chip")) {
    destination.animate({ visibility: ["hidden", "hidden"] }, duration);
  }
}
