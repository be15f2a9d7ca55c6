// What each Worker is asked, and what it answers.

import type {
  Clock,
  Command,
  Edit,
  ImportFile,
  Link,
  LiveOrder,
  News,
  Problem,
  RunFile,
  Viewport,
} from "./types";
import type { Code, Shared } from "./wasm";

/** The scenario, kept on the page's side so that it outlives a crash. */
export interface SavedDraft {
  json: string;
  /** How many of its load entries, from the end, were clicks. */
  clicks: number;
}

export type PlaygroundRequest =
  | { start: { clock: Clock; draft: SavedDraft | null } }
  | { frame: { elapsedMs: number; viewport: Viewport } }
  | { hidden: boolean }
  | { prefetch: true }
  | { id: number; question: Question };

/** `link` asks for the scenario, packed for an address. */
export type Question =
  | "link"
  | { command: Command }
  | { link: Link; typed: string }
  | { download: RunFile }
  | ToolQuestion;

export type Change = Exclude<Question, string>;

/** The first four ask for the scenario in that form. The rest change it. */
export type ToolQuestion =
  | "text"
  | "form"
  | "java"
  | "spring"
  | "listings"
  | { import: { files: ImportFile[]; answers: Record<string, string> } }
  | { imported: string }
  | { openText: string }
  | { template: string }
  | { edit: Edit };

export interface Answer {
  problem: Problem | null;
  text: string;
}

export type PlaygroundReply =
  { frame: string } | { draft: SavedDraft } | { id: number; answer: Answer };

export type CoordinatorRequest =
  | { record: { code: Code; json: string } }
  | { report: Job }
  | { steer: LiveOrder; json: string | null }
  | "stop";

export type CoordinatorReply = { shared: Shared } | { news: News } | Outcome;

export interface SeatRequest {
  shared: Shared;
  seat: number;
}

/** A scenario to run to its end. */
export interface Job {
  module: WebAssembly.Module;
  json: string;
  tasks: boolean;
}

export type Outcome = { report: string } | { problem: Problem };
