/** Which view of the run is open below the stage, and which request it follows. */

import { computed, effect, signal } from "@preact/signals";
import { frame, phase } from "./playground";
import { template } from "./view";

export type Insight = "waits" | "futures" | "sequence" | "timeline" | "charts" | "console";

const shape = computed(() => frame.value?.requestShape ?? "single");
const anyStuck = computed(() => (frame.value?.stuck.length ?? 0) > 0);
export const chartsRequests = computed(() => Boolean(frame.value?.requestSeries));
const requestOfStory = computed(() => frame.value?.story?.request);

/** Whether there is more to see than single tasks. If so, the views share one card, as tabs. */
export const hasInsights = computed(() => shape.value !== "single" || anyStuck.value);

/** The most telling comes first. */
export const insights = computed((): Insight[] => [
  ...(anyStuck.value ? (["waits"] as const) : []),
  ...(shape.value === "staged"
    ? (["futures", "sequence"] as const)
    : (["sequence", "futures"] as const)),
  "timeline",
  "charts",
  "console",
]);

export const chosenInsight = signal<Insight | null>(null);

export const insight = computed((): Insight => {
  // Under a load of clients or retries, the whole says more than any one request.
  const [first = "timeline"] =
    chartsRequests.value && !anyStuck.value ? ["charts" as const] : insights.value;
  return insights.value.find((name) => name === chosenInsight.value) ?? first;
});

/** The first request whose id is at least this. Null leaves the choice to the engine. */
export const followedRequest = signal<number | null>(null);

/** Without tabs, the console takes the history's place when the student asks for it. */
export const consoleIsOpen = signal(false);

export const printedLines = computed(() => frame.value?.console.at(-1)?.number ?? 0);

/** Templates whose point shows in another view than their shape suggests. */
const OPENS_ON: Record<string, Insight> = { "side-by-side": "sequence", "health-check": "charts" };

for (const scenarioChange of [shape, template]) {
  scenarioChange.subscribe(() => {
    chosenInsight.value = OPENS_ON[template.peek() ?? ""] ?? null;
  });
}

effect(() => {
  if (anyStuck.value) chosenInsight.value = null;
});

effect(() => {
  if (requestOfStory.value !== undefined) followedRequest.value = requestOfStory.value;
});

// In another run, the same id may mean nothing.
effect(() => {
  if (phase.value === "ready" || phase.value === "empty") followedRequest.value = null;
});
