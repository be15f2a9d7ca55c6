import type { Problem } from "./types";

/** Why the engine or a real thread stopped. `reset` mends each of them. */
export interface Failure {
  cause: "load" | "crash" | "worker-died";
  detail: string;
}

/** What the Rust side throws when it refuses, as opposed to when it breaks. */
export function isProblem(thrown: unknown): thrown is Problem {
  return typeof thrown === "object" && thrown !== null && "fault" in thrown;
}

export class DownloadError extends Error {
  constructor(address: URL, cause: unknown) {
    super(`${address.href}: ${cause}`, { cause });
  }
}

/** A Rust panic arrives as a bare trap. Its hook has left the message behind. */
export function crash(thrown: unknown): Failure {
  if (thrown instanceof DownloadError) return { cause: "load", detail: thrown.message };
  return { cause: "crash", detail: String(Reflect.get(globalThis, "lastPanic") ?? thrown) };
}

export function errorOf(failure: Failure): Error {
  return new Error(`A Worker stopped (${failure.cause}). ${failure.detail}`, { cause: failure });
}
