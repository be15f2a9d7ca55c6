import { computed, signal } from "@preact/signals";
import { Engine } from "../engine/engine";
import type { Clock, Command, Problem, Setting, Viewport } from "../engine/types";
import { isInSight } from "./sight";
import { distinct } from "./signals";
import { template } from "./view";

/** `Integer.MAX_VALUE`, which is how Java says "unbounded". */
export const UNBOUNDED = 2_147_483_647;

const HISTORY_LINES = 60;
const ENDINGS = ["finished", "stuck", "until", "limit"];

const started = signal<Engine | null>(null);

export function startEngine(clock: Clock): void {
  // The stage and the timeline ask for their share once they know their size.
  const viewport = {
    executor: null,
    threads: 16,
    queued: 16,
    history: HISTORY_LINES,
    timeline: null,
    task: null,
  };
  started.value = new Engine(clock, viewport, isInSight);
}

export function engine(): Engine {
  const running = started.peek();
  if (!running) throw new Error("startEngine must be called first");
  return running;
}

export const frame = computed(() => started.value?.frame.value ?? null);
export const failure = computed(() => started.value?.failure.value ?? null);

// Narrow views of the frame, so that a control is drawn again only when its own part changes.
export const clock = computed(() => frame.value?.transport.clock);
export const phase = computed(() => frame.value?.transport.phase);
export const isPlaying = computed(() => phase.value === "playing" || phase.value === "warming");
export const hasEnded = computed(() => ENDINGS.includes(phase.value ?? ""));
export const underWay = computed(() => frame.value?.transport.underWay ?? false);
export const answersAtOnce = computed(() => frame.value?.transport.answersAtOnce ?? false);
export const executor = computed(() => frame.value?.stage?.executor);
export const runState = computed(() => frame.value?.stage?.state);
export const settings = distinct(() => frame.value?.stage?.settings);

/** Why the latest command was refused. A setting's refusal is shown beside the settings. */
export const refusal = signal<{ problem: Problem; ofSetting: boolean } | null>(null);

/** When the student last did something, by `performance.now()`. */
export const lastCommandAt = signal(Number.NEGATIVE_INFINITY);

/** The number of the task whose story is open. */
export const selectedTask = signal<number | null>(null);

export function look(viewport: Partial<Viewport>): void {
  engine().look(viewport);
}

export function selectTask(task: number | null): void {
  selectedTask.value = task;
  look({ task });
}

export async function send(command: Command): Promise<void> {
  lastCommandAt.value = performance.now();
  // After a reset, the same number may come to mean another task.
  if (command === "reset") selectTask(null);
  // What comes back may not have begun as the template.
  if (command === "undo") template.value = null;
  const problem = await engine().send(command);
  const ofSetting = typeof command === "object" && ("set" in command || "tune" in command);
  refusal.value = problem ? { problem, ofSetting } : null;
}

/** Sends a command to the executor on the stage. */
export async function sendToPool(command: (executor: string) => Command): Promise<void> {
  const name = executor.peek();
  if (name !== undefined) await send(command(name));
}

export function set(setting: Setting): Promise<void> {
  return sendToPool((executor) => ({ set: { executor, setting } }));
}
