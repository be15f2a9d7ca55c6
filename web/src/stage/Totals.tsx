import type { VNode } from "preact";
import { stageFrame } from "../state/pace";
import { runState, settings } from "../state/playground";
import { distinct } from "../state/signals";
import { fullView } from "../state/view";
import { formatDuration, formatNumber } from "../text/format";
import { t } from "../text/translate";
import { Icon } from "../ui/Icon";

const COUNTS = ["completed", "failed", "timedOut", "dropped", "skipped"] as const;

const totals = distinct(() => stageFrame.value?.stage?.totals);

/** The end of step 4: how many tasks came here, and what the policy does with one. */
export function Rejections(): VNode {
  const count = totals.value?.rejected ?? 0;
  const policy = settings.value?.rejection ?? "abort";
  return (
    <div class="rejections" data-place="rejected" data-some={count > 0 || undefined}>
      <strong>
        <Icon name="close" />
        {t("rejected-count", { count })}
      </strong>
      <span>{t("rejected-fate", { policy, open: String(runState.value === "running") })}</span>
    </div>
  );
}

export function Totals(): VNode | null {
  const values = totals.value;
  if (!values) return null;
  const always = fullView.value ? 3 : 1;
  const shown = COUNTS.filter((name, index) => index < always || values[name] > 0);
  return (
    <dl class="totals">
      {shown.map((name) => (
        <div key={name} data-place={name} data-some={values[name] > 0 || undefined}>
          <dt>{t(`total.${name}`)}</dt>
          <dd>{formatNumber(values[name])}</dd>
        </div>
      ))}
      {values.wastedMs > 0 && (
        <div data-place="wasted" data-some>
          <dt>{t("total.wasted")}</dt>
          <dd>{formatDuration(values.wastedMs)}</dd>
        </div>
      )}
    </dl>
  );
}
