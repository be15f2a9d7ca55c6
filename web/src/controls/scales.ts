/** How the value in a number box is written and read back. */

import { UNBOUNDED } from "../state/playground";
import { formatDuration, formatNumber } from "../text/format";
import { language } from "../text/language";
import { t } from "../text/translate";

export interface Scale {
  format: (value: number) => string;
  /** Null for text that is no such value. `current` is the value that the text would replace. */
  parse: (text: string, current: number) => number | null;
  /** What the student is told to type instead. */
  expects: "count" | "duration" | "number";
}

const DECIMAL_SIGN = (0.5).toLocaleString(language).charAt(1);
/** Between thousands, which never begin with a 0. */
const GROUPING = new RegExp(
  `(?<=[1-9]\\d*)[${DECIMAL_SIGN === "." ? "," : "."}](?=\\d{3}(?!\\d))`,
  "g",
);

/** A number, and whatever unit follows it. */
function split(text: string): { amount: number; unit: string } | null {
  const ungrouped = text.replace(GROUPING, "").replace(DECIMAL_SIGN, ".");
  const parts = /^(\d*\.?\d+)\s*([^\d.]*)$/.exec(ungrouped.trim().toLowerCase());
  return parts ? { amount: Number(parts[1]), unit: parts[2] ?? "" } : null;
}

export const count: Scale = {
  format: String,
  parse: (text) => {
    const typed = split(text);
    const isWhole = typed?.unit === "" && Number.isInteger(typed.amount);
    return isWhole ? Math.min(typed.amount, UNBOUNDED) : null;
  },
  expects: "count",
};

/** Any number, with or without a unit that `unit` matches. */
export function decimal(format: Scale["format"], unit: RegExp): Scale {
  const parse = (text: string): number | null => {
    const typed = split(text.replace(unit, ""));
    return typed?.unit === "" ? typed.amount : null;
  };
  return { format, parse, expects: "number" };
}

export const PER_SECOND = /\/\s*(s|sec|초)\s*$|초당/i;

const UNIT_MS = new Map([
  ["us", 0.001],
  ["µs", 0.001],
  ["ms", 1],
  ["s", 1000],
  ["m", 60_000],
  ["min", 60_000],
  ["h", 3_600_000],
  ["초", 1000],
  ["분", 60_000],
]);

/** A bare number keeps the unit that the box showed: 200 in place of "100 ms" is not 200 s. */
export const duration: Scale = {
  format: formatDuration,
  parse: (text, current) => {
    const typed = split(text);
    const unitMs = UNIT_MS.get(typed?.unit || split(formatDuration(current))?.unit || "s");
    return typed && unitMs ? typed.amount * unitMs : null;
  },
  expects: "duration",
};

/** Gives one value a word of its own, which an empty box also means. */
export function withWord(scale: Scale, special: number, message: string): Scale {
  return {
    ...scale,
    format: (value) => (value === special ? t(message) : scale.format(value)),
    parse: (text, current) =>
      ["", t(message)].includes(text.trim()) ? special : scale.parse(text, current),
  };
}

export const limit = withWord(count, UNBOUNDED, "unbounded");
export const timeout = withWord(duration, 0, "no-timeout");
export const rate = withWord(
  decimal((value) => t("per-second", { value: formatNumber(value) }), PER_SECOND),
  0,
  "steady-off",
);
