/** How the value in a number box is written and read back. */

import { UNBOUNDED } from "../state/playground";
import { formatDuration, formatNumber } from "../text/format";
import { language } from "../text/language";
import { t } from "../text/translate";

export interface Scale {
  format: (value: number) => string;
  /** Null for text that is no such value. */
  parse: (text: string) => number | null;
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
};

const UNIT_MS = new Map([
  ["", 1000],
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

export const duration: Scale = {
  format: formatDuration,
  parse: (text) => {
    const typed = split(text);
    const unitMs = typed && UNIT_MS.get(typed.unit);
    return typed && unitMs ? typed.amount * unitMs : null;
  },
};

/** Gives one value a word of its own, which an empty box also means. */
function withWord(scale: Scale, special: number, message: string): Scale {
  return {
    format: (value) => (value === special ? t(message) : scale.format(value)),
    parse: (text) => (["", t(message)].includes(text.trim()) ? special : scale.parse(text)),
  };
}

export const limit = withWord(count, UNBOUNDED, "unbounded");
export const timeout = withWord(duration, 0, "no-timeout");
export const rate = withWord(
  {
    format: (value) => t("per-second", { value: formatNumber(value) }),
    parse: (text) => split(text)?.amount ?? null,
  },
  0,
  "steady-off",
);
