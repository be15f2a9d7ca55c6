import { computed } from "@preact/signals";
import type { Work, WorkKind } from "../engine/types";
import { kept } from "./entry";
import { frame, sendToPool, settings } from "./playground";
import { fullView } from "./view";

interface WorkChoices extends Work {
  burstSize: number;
}

/** On the opening pool, ten of these meet all four decisions. */
const DEFAULTS: WorkChoices = {
  kind: "blocking",
  lengthMs: 2000,
  random: false,
  api: "submit",
  timeoutMs: null,
  burstSize: 10,
};

const [chosen, keepChosen] = kept<Partial<WorkChoices>>("work", {});

/** Only there does it matter whether a wait blocks. */
export const isOnLoop = computed(() => settings.value?.kind === "event-loop");

/** The simple view hides these choices, so it does not use them either. */
export const work = computed(
  (): WorkChoices => ({
    ...DEFAULTS,
    ...(isOnLoop.value && { kind: "awaiting" }),
    ...(fullView.value && chosen.value),
  }),
);

export const steadyRate = computed(() => frame.value?.transport.steadyRate ?? 0);

function workOf(kind: WorkKind): Work {
  const { lengthMs, random, api, timeoutMs } = work.peek();
  return { kind, lengthMs, random, api, timeoutMs };
}

export function submit(kind: WorkKind, count: number): Promise<void> {
  return sendToPool((executor) => ({ submit: { executor, work: workOf(kind), count } }));
}

export function setSteadyRate(rate: number): Promise<void> {
  const { kind } = work.peek();
  return sendToPool((executor) => ({ steady: { executor, work: workOf(kind), rate } }));
}

/** A steady load that is under way follows the new choice. */
export async function chooseWork(choice: Partial<WorkChoices>): Promise<void> {
  keepChosen({ ...chosen.value, ...choice });
  if (steadyRate.peek() > 0 && !("burstSize" in choice)) await setSteadyRate(steadyRate.peek());
}
