/** What is being compared. It outlives the view, so a student can go to the playground and back. */

import { batch, signal } from "@preact/signals";
import {
  type CompareJob,
  type CompareReply,
  Comparer,
  type Draft,
  type VariantChange,
} from "../engine/comparer";
import type { CompareProgress, Comparison, Lineup, Problem } from "../engine/types";
import { type CompareQuestion, compareIsOpen, compareQuestion } from "../state/compare";
import { engine, phase, refusal, selectTask, send } from "../state/playground";
import { template } from "../state/view";

export const MOST_VARIANTS = 3;

const LINEUPS: Record<CompareQuestion, Lineup | null> = {
  models: { models: { waits: null } },
  jdks: "jdks",
  own: null,
};

export const variants = signal<Draft[]>([]);
export const isSample = signal(false);
export const comparison = signal<Comparison | null>(null);
/** While the variants are running. Until they have run, the last comparison stays in view. */
export const progress = signal<CompareProgress | null>(null);
export const trouble = signal<Problem | "cancelled" | "failed" | null>(null);

/** The student's own variants, and the one of them that the playground is changing. */
let own: { texts: string[]; inPlayground: number } | null = null;
/** The playground's scenario, when it was last taken or given. */
let lastSeen = "";
let isFresh = false;
/** The comparison in view is of other variants than the ones in view. */
let isStale = false;

const awaitingReply: (() => void)[] = [];

const comparer = new Comparer({ onReply: take, onFailure: () => end("failed") });

function take(reply: CompareReply): void {
  if ("variants" in reply) {
    const texts = reply.variants.map(({ text }) => text);
    if (compareQuestion.peek() === "own") own = { inPlayground: 1, ...own, texts };
    isStale = true;
    batch(() => {
      if (isFresh) isSample.value = reply.isSample;
      if (texts.length !== variants.peek().length) comparison.value = null;
      variants.value = reply.variants;
    });
  } else if ("progress" in reply) {
    progress.value = reply.progress;
  } else if ("comparison" in reply) {
    isStale = false;
    comparison.value = reply.comparison;
    end(null);
  } else {
    end(reply.problem);
  }
  for (const settle of awaitingReply.splice(0)) settle();
}

function end(why: typeof trouble.value): void {
  batch(() => {
    if (isStale) comparison.value = null;
    progress.value = null;
    trouble.value = why;
  });
}

function run(job: CompareJob, startsAfresh = false): void {
  isFresh = startsAfresh;
  batch(() => {
    if (startsAfresh) [variants.value, comparison.value] = [[], null];
    progress.value = { variant: 0, share: 0 };
    trouble.value = null;
  });
  comparer.start(job);
}

function texts(): string[] {
  return variants.peek().map(({ text }) => text);
}

/** Makes the question's variants from the playground's scenario. */
export async function ask(question: CompareQuestion): Promise<void> {
  if (phase.peek() === "playing") void send("pause");
  const scenario = await engine()
    .text()
    .catch(() => null);
  if (!compareIsOpen.peek()) return;
  compareQuestion.value = question;
  if (scenario === null) return end("failed");
  if (question === "own" && own) {
    if (scenario !== lastSeen) own.texts[own.inPlayground] = scenario;
    run({ texts: own.texts }, true);
  } else {
    run({ scenario, lineup: LINEUPS[question] }, true);
  }
  if (question === "own") lastSeen = scenario;
}

export function startOwnAgain(): Promise<void> {
  own = null;
  return ask("own");
}

/** Settles once the variants show the change, or it has been refused. */
export function change(change?: VariantChange): Promise<void> {
  if (variants.peek().length === 0) return ask(compareQuestion.peek());
  run({ texts: texts(), ...(change && { change }) });
  return new Promise((settle) => awaitingReply.push(settle));
}

export function addVariant(): void {
  run({ texts: [...texts(), ...texts().slice(-1)] });
}

export function removeVariant(index: number): void {
  if (own) own.inPlayground = own.inPlayground === 0 && index > 0 ? 0 : 1;
  run({ texts: texts().toSpliced(index, 1) });
}

export function cancel(): void {
  comparer.stop();
  end("cancelled");
}

export function leave(): void {
  comparer.stop();
  compareIsOpen.value = false;
}

export async function openInPlayground(index: number): Promise<void> {
  selectTask(null);
  const problem = await engine().change({ openText: texts()[index] ?? "" });
  refusal.value = problem && { problem, ofSetting: false };
  if (problem) return;
  template.value = null;
  if (own && compareQuestion.peek() === "own") own.inPlayground = index;
  lastSeen = await engine().text();
  await send("play");
}
