import type { VNode } from "preact";
import { sendToPool } from "../state/playground";
import { chooseWork, setSteadyRate, steadyRate, work } from "../state/work";
import { t } from "../text/translate";
import { ChoiceField, FlagField, NumberField, SliderField } from "./fields";
import { count, duration, rate, timeout } from "./scales";

const RATE_STOPS = [0, 0.5, 1, 2, 3, 4, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 4000];

export function WorkControls(): VNode {
  const { kind, lengthMs, random, api, timeoutMs, burstSize } = work.value;
  return (
    <>
      <SliderField
        name="work-steady"
        scale={rate}
        stops={RATE_STOPS}
        value={steadyRate.value}
        onChange={setSteadyRate}
      />
      <ChoiceField
        name="work-kind"
        options={["blocking", "awaiting", "cpu", "failing"]}
        value={kind}
        onChange={(chosen) => chooseWork({ kind: chosen })}
      />
      <NumberField
        name="work-burst-size"
        scale={count}
        value={burstSize}
        onChange={(size) => chooseWork({ burstSize: Math.max(size, 1) })}
      />
      <NumberField
        name="work-length"
        scale={duration}
        value={lengthMs}
        onChange={(ms) => chooseWork({ lengthMs: ms })}
      />
      <FlagField
        name="work-random"
        value={random}
        onChange={(chosen) => chooseWork({ random: chosen })}
      />
      <ChoiceField
        name="work-api"
        options={["submit", "execute", "supplyAsync"]}
        value={api}
        onChange={(chosen) => chooseWork({ api: chosen })}
      />
      <NumberField
        name={`work-timeout.${api}`}
        scale={timeout}
        value={api === "execute" ? 0 : (timeoutMs ?? 0)}
        disabled={api === "execute"}
        onChange={(ms) => chooseWork({ timeoutMs: ms || null })}
      />
      <div class="java-buttons">
        <button
          type="button"
          onClick={() => sendToPool((executor) => ({ shutdown: { executor } }))}
        >
          {t("shutdown")}
        </button>
        <button
          type="button"
          onClick={() => sendToPool((executor) => ({ shutdownNow: { executor } }))}
        >
          {t("shutdown-now")}
        </button>
      </div>
    </>
  );
}
