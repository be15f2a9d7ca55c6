import type { Conclusion, Title, VariantBottleneck } from "../engine/types";
import { argumentsOf, formatNumber } from "../text/format";
import { t } from "../text/translate";

export function nameOf(title: Title): string {
  return t(`variant-${title.code}`, argumentsOf(title));
}

export function describeBottleneck(cause: VariantBottleneck): string {
  return t(`held-by-${cause.code}`, argumentsOf(cause));
}

export function describeConclusion(conclusion: Conclusion, names: string[]): string {
  const args = argumentsOf(conclusion);
  for (const [key, value] of Object.entries(args)) {
    // A whole number stays one, for the sentence to choose its plural by.
    if (typeof value === "number" && !Number.isInteger(value)) args[key] = formatNumber(value);
  }
  const name = (index: number): string => names[index] ?? "";
  if ("behind" in conclusion) args.behind = name(conclusion.behind);
  if ("cause" in conclusion) args.cause = describeBottleneck(conclusion.cause);
  if ("ahead" in conclusion) {
    const both = (first: string, second: string): string => t("variants-both", { first, second });
    args.ahead = conclusion.ahead.map(name).reduce(both);
  }
  return t(`conclusion-${conclusion.code}`, args);
}
