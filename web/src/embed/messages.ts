/** What a course page and an embed say to each other. `docs/embed-reference.md` lists them. */

import type { Report } from "../engine/types";

/** A scenario is an object, or YAML or JSON text. A lesson is an id, or the text of its file. */
export type Content = { scenario: object | string } | { lesson: string } | { lessonText: string };

export type HostMessage =
  ({ subject: "poolscope.load" } & Content) | { subject: "poolscope.play" | "poolscope.pause" };

export interface EmbedEvents {
  ready: object;
  loaded: object;
  refused: { message: string };
  finished: { report: Report | null };
  "challenge-passed": { lesson: string; settings: Record<string, number> };
}

export type EmbedMessage =
  | { subject: "lti.frameResize"; height: number }
  | {
      [Name in keyof EmbedEvents]: { subject: `poolscope.${Name}` } & EmbedEvents[Name];
    }[keyof EmbedEvents];

export function tellHost(message: EmbedMessage): void {
  // Any site may embed the page, and hears only of what it has embedded.
  if (parent !== window) parent.postMessage(message, "*");
}
