import { computed, signal } from "@preact/signals";
import { frame, settings } from "./playground";
import { distinct } from "./signals";

export const executors = distinct(() => frame.value?.executors ?? []);

/** The student has asked to see one of several executors by itself. */
export const closeUp = signal(false);

export const showsAllExecutors = computed(() => executors.value.length > 1 && !closeUp.value);

/** The stage shows one `ThreadPoolExecutor`, with its four questions. */
export const showsOnePool = computed(
  () => !showsAllExecutors.value && settings.value?.kind === "pool" && !settings.value.carriers,
);
