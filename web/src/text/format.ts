import type { Problem } from "../engine/types";
import { UNBOUNDED } from "../state/playground";
import { language } from "./language";
import { type Arguments, t } from "./translate";

const whole = new Intl.NumberFormat(language, { maximumFractionDigits: 0 });
const threeDigits = new Intl.NumberFormat(language, { maximumSignificantDigits: 3 });
const exact = new Intl.NumberFormat(language, { maximumFractionDigits: 6 });
const tenths = new Intl.NumberFormat(language, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

export function formatNumber(value: number): string {
  return (value >= 100 ? whole : threeDigits).format(value);
}

export function formatLimit(limit: number): string {
  return limit === UNBOUNDED ? t("unbounded-sign") : formatNumber(limit);
}

export function formatDuration(ms: number): string {
  if (ms > 0 && Math.round(ms) < 1000) return t("milliseconds", { value: formatNumber(ms) });
  if (ms < 600_000) return t("seconds", { value: formatNumber(ms / 1000) });
  return t("minutes", { value: formatNumber(ms / 60_000) });
}

const BYTE_UNITS = ["b", "kb", "mb", "gb"] as const;

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), BYTE_UNITS.length - 1);
  return t(`bytes.${BYTE_UNITS[power]}`, { value: formatNumber(bytes / 1024 ** power) });
}

/** Always with one decimal, so that a running clock keeps its width. */
export function formatClock(ms: number): string {
  return t("seconds", { value: tenths.format(ms / 1000) });
}

/** A round instant on a time axis, with all the digits that it has. */
export function formatTick(ms: number): string {
  return t("seconds", { value: exact.format(ms / 1000) });
}

/** Any instant, to the millisecond, or very early on to the microsecond. */
export function formatInstant(ms: number): string {
  return formatTick(ms < 100 ? ms : Math.round(ms));
}

/** What a task returned. */
export function describeValue(value: string | null): string {
  return value === null ? t("java-value.null") : t("java-value", { value });
}

/**
 * A record's fields as a message's arguments. A field such as `waitedMs` becomes `waited`, written
 * out with its unit, and a flag becomes "true" or "false".
 */
export function argumentsOf(record: object): Arguments {
  const args: Arguments = {};
  for (const [name, value] of Object.entries(record)) {
    if (typeof value === "number" && name.endsWith("Ms")) {
      args[name.slice(0, -"Ms".length)] = formatDuration(value);
    } else if (typeof value === "number" || typeof value === "string") {
      args[name] = value;
    } else if (typeof value === "boolean") {
      args[name] = String(value);
    }
  }
  return args;
}

/** Words one of the engine's coded records: a fault, a finding or a waiter. */
export function describeCoded(
  family: "problem" | "finding" | "advice" | "wait",
  record: { code: string },
): string {
  return t(`${family}-${record.code}`, argumentsOf(record));
}

export function describeProblem(problem: Problem): string {
  return describeCoded("problem", problem.fault);
}
