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
  const named = (variants: number[]): string =>
    variants
      .map((index) => names[index] ?? "")
      .reduce((first, second) => t("variants-both", { first, second }));
  if ("ahead" in conclusion) args.ahead = named(conclusion.ahead);
  if ("behind" in conclusion) args.behind = named(conclusion.behind);
  if ("cause" in conclusion) args.cause = describeBottleneck(conclusion.cause);
  return t(`conclusion-${conclusion.code}`, args);
}
