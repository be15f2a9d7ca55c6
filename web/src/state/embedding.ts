/** What the address of an embed asks for. */

export const EMBED_PANELS = [
  "stage",
  "submit",
  "transport",
  "settings",
  "charts",
  "timeline",
  "history",
  "console",
  "code",
] as const;

export type EmbedPanel = (typeof EMBED_PANELS)[number];

export const USUAL_PANELS: readonly EmbedPanel[] = EMBED_PANELS.slice(0, 5);

const query = new URLSearchParams(location.search);
const listed = (key: string): string[] => query.get(key)?.split(/[\s,]+/) ?? [];

export const isEmbed = query.get("embed") === "1";
export const isFramed = parent !== window;

const asked = EMBED_PANELS.filter((panel) => listed("panels").includes(panel));
export const panels = asked.length > 0 ? asked : USUAL_PANELS;

const locked = isEmbed ? listed("lock").filter(Boolean) : [];
export const hasLocks = locked.length > 0;

export function isLocked(setting: string): boolean {
  return locked.includes(setting) || locked.includes("all");
}

/** Otherwise the student's own choice holds. An embed never changes or follows that. */
export const embeddedView = isEmbed ? (query.get("view") ?? "simple") : null;
