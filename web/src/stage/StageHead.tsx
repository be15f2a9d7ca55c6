import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { stageFrame } from "../state/pace";
import { executor, frame, look, runState, settings } from "../state/playground";
import { oneColumn } from "../state/screen";
import { distinct } from "../state/signals";
import { closeUp, executors, showsAllExecutors, showsOnePool } from "../state/stage";
import { fullView } from "../state/view";
import { formatNumber } from "../text/format";
import { t } from "../text/translate";
import { Icon } from "../ui/Icon";

const GETTERS = ["poolSize", "activeCount", "queueSize", "completedTaskCount"] as const;

const readout = distinct(() => stageFrame.value?.stage?.readout);
const walk = distinct(() => frame.value?.transport.walk);
const status = computed(() => {
  const transport = frame.value?.transport;
  if (!transport) return "";
  const { recording, phase, clock, isSeeking } = transport;
  if (isSeeking) return t("status-seeking");
  return recording ? t("status-recording") : t(`status-${phase}`, { clock });
});

export function StageHead(): VNode {
  const state = showsAllExecutors.value ? null : runState.value;
  return (
    <div class="stage-head">
      <ExecutorPicker />
      {state && state !== "running" && <strong class="pill state">{t(`state-${state}`)}</strong>}
      {walk.value ? (
        <p class="pill walk">
          <Icon name="pause" />
          {t("status-walk", { ...walk.value })}
        </p>
      ) : (
        <p class="status">{status}</p>
      )}
      {fullView.value && !oneColumn.value && <Readout />}
    </div>
  );
}

function ExecutorPicker(): VNode | null {
  const name = executor.value;
  if (name === undefined) return null;
  if (executors.value.length === 1) {
    const message = showsOnePool.value ? "executor-named" : "executor-label";
    return <strong class="executor">{t(message, { name })}</strong>;
  }
  return (
    <select
      aria-label={t("executor-picker")}
      value={closeUp.value ? name : ""}
      onChange={({ currentTarget: { value } }) => {
        closeUp.value = value !== "";
        if (value) look({ executor: value });
      }}
    >
      <option value="">{t("executors-all", { count: executors.value.length })}</option>
      {executors.value.map((option) => (
        <option key={option} value={option}>
          {t("executor-label", { name: option })}
        </option>
      ))}
    </select>
  );
}

export function Readout(): VNode | null {
  const values = readout.value;
  const hasGetters = settings.value?.kind === "pool" || settings.value?.kind === "tomcat";
  if (!values || !hasGetters || showsAllExecutors.value) return null;
  return (
    <dl class="readout">
      {GETTERS.map((getter) => (
        <div key={getter}>
          <dt>{t(`getter.${getter}`)}</dt>
          <dd data-getter={getter}>{formatNumber(values[getter])}</dd>
        </div>
      ))}
    </dl>
  );
}
