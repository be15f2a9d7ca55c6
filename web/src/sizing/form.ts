/** What the student has chosen, and the question that it makes. */

import { computed, signal } from "@preact/signals";
import type { Statistic, SweepChoices, SweptSetting } from "../engine/types";

/** A setting of the chosen executor or of the whole scenario, or else a resource's permits. */
export interface Variable {
  setting: SweptSetting;
  resource?: string;
}

export interface Varied extends Variable {
  /** As typed. Empty leaves the choice to the sweep. */
  values: string;
}

export interface Form {
  executor: string;
  source: "own" | "given";
  rate: number;
  arrivals: "poisson" | "even";
  work: "block" | "cpu";
  lengths: "exponential" | "constant" | "logNormal";
  lengthMs: number;
  /** Of a log-normal length, whose median is `lengthMs`. */
  tailMs: number;
  statistic: Statistic;
  /** Null follows the load, until the student gives a goal. */
  underMs: number | null;
  lostPercent: number;
  first: Varied;
  second: Varied | null;
  /** 0 leaves the choice to the sweep. */
  tasks: number;
}

export const DEFAULTS: Form = {
  executor: "",
  source: "given",
  rate: 50,
  arrivals: "poisson",
  work: "block",
  lengths: "exponential",
  lengthMs: 100,
  tailMs: 1000,
  statistic: "p99",
  underMs: null,
  lostPercent: 0.1,
  first: { setting: "threads", values: "" },
  second: null,
  tasks: 0,
};

export const form = signal(DEFAULTS);
export const choices = signal<SweepChoices | null>(null);
/** The goal that the sweep would choose for this load. */
export const suggestedMs = signal(1000);

export const variables = computed((): Variable[] => {
  const { executors = [], resources = [], hasClients = false } = choices.value ?? {};
  const { executor, source } = form.value;
  const settings = executors.find(([name]) => name === executor)?.[1] ?? [];
  const isOwn = source === "own";
  return [
    ...settings.map((setting) => ({ setting })),
    ...(isOwn && hasClients ? [{ setting: "clients" } as const] : []),
    ...(isOwn ? resources : []).map((resource) => ({ setting: "permits", resource }) as const),
  ];
});

export function keyOf({ setting, resource }: Variable): string {
  return resource === undefined ? setting : `${resource}.${setting}`;
}

/** A setting that the new executor or load does not have gives way to one that it does. */
export function changeForm(change: Partial<Form>): void {
  form.value = { ...form.value, ...change };
  const { first, second } = form.value;
  const isOffered = (varied: Varied): boolean => variables.value.map(keyOf).includes(keyOf(varied));
  const kept = isOffered(first)
    ? first
    : { ...first, resource: undefined, ...variables.value[0], values: "" };
  const fits = second && isOffered(second) && keyOf(second) !== keyOf(kept);
  form.value = { ...form.value, first: kept, second: fits ? second : null };
}

export function loadOf(chosen: Form): object | null {
  const length = `${chosen.lengthMs}ms`;
  const lengths = {
    constant: length,
    exponential: { exponential: length },
    logNormal: { logNormal: { median: length, p99: `${chosen.tailMs}ms` } },
  };
  const { source, rate, arrivals, work } = chosen;
  return source === "own" ? null : { rate, arrivals, [work]: lengths[chosen.lengths] };
}

export function questionOf(chosen: Form): object {
  const { executor, statistic, underMs, lostPercent, first, second, tasks } = chosen;
  const varied = second ? [first, second] : [first];
  return {
    executor,
    load: loadOf(chosen),
    goal: { [statistic]: underMs === null ? null : `${underMs}ms`, lost: `${lostPercent}%` },
    vary: Object.fromEntries(varied.map((it) => [keyOf(it), it.values.trim() || "auto"])),
    tasks: tasks || null,
  };
}
