/** A sweep's figures and answers, in words. */

import type {
  Estimate,
  Losses,
  SweepAxis,
  SweepCell,
  SweepOutline,
  SweepRefusal,
  SweptSetting,
} from "../engine/types";
import { UNBOUNDED } from "../state/playground";
import { argumentsOf, describeCoded, formatDuration, formatNumber } from "../text/format";
import { language } from "../text/language";
import { t } from "../text/translate";
import type { Shown } from "./state";

const percent = new Intl.NumberFormat(language, { style: "percent", maximumSignificantDigits: 2 });
const exact = new Intl.NumberFormat(language, { maximumFractionDigits: 6 });
const list = new Intl.ListFormat(language);

export function formatShare(share: number): string {
  return percent.format(Math.round(share * 1e6) / 1e6);
}

/** A setting's value, with every digit, since it is one to copy. */
export function formatValue(value: number): string {
  return value === UNBOUNDED ? t("unbounded-sign") : exact.format(value);
}

function formatEstimate(estimate: Estimate, format: (value: number) => string): string {
  const [value, low, high] = [format(estimate.value), format(estimate.low), format(estimate.high)];
  return low === high ? value : t("sizing-estimate", { value, low, high });
}

export function titleOf({ setting, of }: SweepAxis): string {
  return t(`sizing-setting.${setting}`, { of: of ?? "" });
}

function describeValue(setting: SweptSetting, value: number): string {
  const id = value === UNBOUNDED ? "sizing-unbounded" : "sizing-value";
  return t(id, { setting, value, text: formatValue(value) });
}

export function describeValues({ axes, executor }: SweepOutline, cell: SweepCell): string {
  const phrases = axes.map(({ setting, of }, index) => {
    const value = describeValue(setting, cell.values[index] ?? 0);
    return of === null || of === executor ? value : t("sizing-value-of", { value, of });
  });
  return list.format(phrases);
}

export function describeGoal({ executor, goal, kept }: SweepOutline): string {
  const { statistic, underMs, lost } = goal;
  const limits = {
    under: formatDuration(underMs),
    share: lost,
    lost: `${formatValue(lost * 100)}%`,
  };
  const values = list.format(kept.map((size) => describeValue(...size)));
  const aim = t("sizing-for", { executor, goal: t("sizing-goal", { statistic, ...limits }) });
  return values ? `${aim} ${t("sizing-kept", { values })}` : aim;
}

export function figuresOf(
  { goal }: SweepOutline,
  cell: SweepCell,
): Record<"statistic" | "latency" | "lost", string> {
  const latency = cell.latencyMs && formatEstimate(cell.latencyMs, formatDuration);
  return {
    statistic: goal.statistic,
    latency: latency ?? t("sizing-no-latency"),
    lost: formatEstimate(cell.lost, formatShare),
  };
}

function describeLosses(losses: Losses): string {
  const kinds = Object.entries(losses).filter(([, count]) => count > 0);
  const phrases = kinds.map(([kind, count]) => t("sizing-loss", { kind, count }));
  return list.format(phrases);
}

/** What the cell is, and then what it gave. */
export function describeCell(outline: SweepOutline, cell: SweepCell): [string, string] {
  const { verdict, formula } = cell;
  const losses = describeLosses(cell.losses);
  const sentences = [
    t(
      verdict === "overloaded" ? "sizing-cell.growing" : "sizing-cell.figures",
      figuresOf(outline, cell),
    ),
    losses && t("sizing-cell.losses", { losses }),
    "lost" in formula &&
      t(formula.latencyMs === null ? "sizing-cell.unstable" : "sizing-cell.formula", {
        latency: formatDuration(formula.latencyMs ?? 0),
        lost: formatShare(formula.lost),
      }),
  ];
  const head = t("sizing-cell", { values: describeValues(outline, cell), verdict });
  return [head, sentences.filter(Boolean).join(" ")];
}

/** The cell that the answer names, if it names one. */
export function answerCell({ answer, cells }: Shown): SweepCell | undefined {
  return answer && answer.code !== "none" ? cells[answer.cell] : undefined;
}

/** The answer itself, and then what else there is to say. */
export function describeAnswer(shown: Shown): string[] {
  const { outline, answer, cells } = shown;
  const cell = answerCell(shown);
  if (answer?.code === "none") {
    const { bottleneck } = answer;
    const lost = formatShare("share" in bottleneck ? bottleneck.share : 0);
    const args = { ...argumentsOf(bottleneck), statistic: outline.goal.statistic, lost };
    return [t("sizing-none"), t(`bottleneck-${bottleneck.code}`, args)];
  }
  if (!answer || !cell) return [];
  const values = describeValues(outline, cell);
  const figures = t("sizing-figures", figuresOf(outline, cell));
  if (answer.code === "unsure") return [t("sizing-unsure", { values }), figures];
  const seeksLoad = outline.axes.some(({ setting }) => ["rate", "clients"].includes(setting));
  const seeks = seeksLoad ? (outline.axes.length > 1 ? "both" : "load") : "size";
  const closeCall = cells[answer.closeCall ?? -1];
  return [
    t("sizing-found", { values, seeks }),
    figures,
    closeCall ? t("sizing-close-call", { values: describeValues(outline, closeCall) }) : "",
  ];
}

export function describeTheory({ outline, cells }: Shown): string[] {
  const { little } = outline;
  const mismatches = cells.flatMap(({ formula }) =>
    "mismatch" in formula ? formula.mismatch : [],
  );
  const [mismatch] = mismatches;
  const extent = mismatches.length === cells.length ? "all" : "some";
  return [
    little
      ? t("sizing-little", { ...argumentsOf(little), threads: formatNumber(little.threads) })
      : t("sizing-no-little"),
    mismatch ? t("sizing-mismatch", { mismatch, extent }) : t("sizing-formula-applies"),
  ];
}

export function describeMethod({ runs, tasks, shape }: SweepOutline): string {
  return t("sizing-method", { runs, runsText: runs, tasks, shape });
}

export function describeTrouble(trouble: SweepRefusal | Error): string {
  if (trouble instanceof Error) return t("sizing-failed", { detail: trouble.message });
  const reason = describeCoded("problem", trouble.fault);
  const [part = ""] = trouble.path.split(".");
  const isOfForm = ["load", "goal", "vary", "tasks"].includes(part);
  return isOfForm ? t("sizing-refused", { part, reason }) : reason;
}
