import type { VNode } from "preact";
import type { BreakerView } from "../engine/types";
import { argumentsOf, formatClock } from "../text/format";
import { t } from "../text/translate";
import { Panel, Trouble } from "./Panel";

const STATES = ["closed", "open", "half-open"] as const;
/** As many as the engine sends of a longer window. */
const MOST_CALLS = 100;

function outlook(breaker: BreakerView): string {
  const { state, openForMs, calls, minimum, failed } = breaker;
  if (openForMs !== null) {
    return openForMs > 0
      ? t("breaker-outlook.open", { wait: formatClock(openForMs) })
      : t("breaker-outlook.due");
  }
  const args = { ...argumentsOf(breaker), rate: Math.floor((100 * failed) / (calls || 1)) };
  if (state === "half-open") return t("breaker-outlook.trials", args);
  return t(calls < minimum ? "breaker-outlook.too-few" : "breaker-outlook", args);
}

export function Breaker({ breaker }: { breaker: BreakerView }): VNode {
  const { name, state, size, latest, notPermitted } = breaker;
  const states = STATES.map((one) => (
    <span
      key={one}
      class="breaker-state"
      data-state={one === state ? one : undefined}
      aria-hidden={one !== state}
    >
      {t(`breaker-state.${one}`)}
    </span>
  ));
  return (
    <Panel sort="breaker" name={name} kind={t("breaker-kind")} status={states}>
      <div class="calls" role="img" aria-label={t("breaker-window", argumentsOf(breaker))}>
        {Array.from({ length: Math.min(size, MOST_CALLS) }, (_, index) => (
          <span key={index} data-end={latest[index]} />
        ))}
      </div>
      <p class="thing-foot">
        <span>{outlook(breaker)}</span>
        <Trouble count={notPermitted}>{t("breaker-refused", { count: notPermitted })}</Trouble>
      </p>
    </Panel>
  );
}
