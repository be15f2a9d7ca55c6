import type { VNode } from "preact";
import type { PoolSettings, Preset } from "../engine/types";
import { set, UNBOUNDED } from "../state/playground";
import { t } from "../text/translate";
import { ChoiceField, FlagField, NumberField, SettingSlider, TextField } from "./fields";
import { count, duration, limit } from "./scales";

// Small sizes get most of each slider, since that is where single tasks can be followed.
export const SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20, 32, 50, 100, 200];
const CORE_STOPS = [0, ...SIZES];
export const MAX_STOPS = [...SIZES, UNBOUNDED];
const QUEUE_STOPS = [0, ...SIZES, 500, 1000, UNBOUNDED];
const KEEP_ALIVE_STOPS = [0, 0.5, 1, 2, 3, 5, 10, 20, 30, 60, 120].map((seconds) => seconds * 1000);

interface Props {
  pool: PoolSettings;
}

export function SizeControls({ pool, explained }: Props & { explained?: boolean }): VNode {
  const labelled = (name: string): { name: string; hint?: string } =>
    explained ? { name, hint: t(`${name}.hint`) } : { name };
  return (
    <>
      <SettingSlider
        {...labelled("setting-core")}
        scale={count}
        stops={CORE_STOPS}
        value={pool.core}
        onChange={(core) => set({ core })}
      />
      <SettingSlider
        {...labelled("setting-max")}
        scale={limit}
        stops={MAX_STOPS}
        value={pool.max}
        onChange={(max) => set({ max })}
      />
      <SettingSlider
        {...labelled("setting-queue")}
        scale={limit}
        stops={QUEUE_STOPS}
        value={pool.queue}
        onChange={(queue) => set({ queue })}
      />
    </>
  );
}

export function MainControls({ pool }: Props): VNode {
  return (
    <>
      <SizeControls pool={pool} />
      <SettingSlider
        name="setting-keep-alive"
        scale={duration}
        stops={KEEP_ALIVE_STOPS}
        value={pool.keepAliveMs}
        onChange={(keepAliveMs) => set({ keepAliveMs })}
      />
      <ChoiceField
        name="setting-rejection"
        options={["abort", "caller-runs", "discard", "discard-oldest", "custom"]}
        value={pool.rejection}
        onChange={(rejection) => set({ rejection })}
      />
    </>
  );
}

const PRESETS: Preset[] = ["fixed", "single", "cached", "scheduled"];

export function MoreControls({ pool }: Props): VNode {
  return (
    <>
      {!pool.spring && (
        <ChoiceField<Preset | "none">
          name="setting-preset"
          options={pool.preset ? PRESETS : ["none", ...PRESETS]}
          value={pool.preset ?? "none"}
          onChange={async (preset) => (preset === "none" ? undefined : set({ preset }))}
        />
      )}
      <FlagField
        name="setting-core-timeout"
        value={pool.allowCoreTimeout}
        onChange={(allowCoreTimeout) => set({ allowCoreTimeout })}
      />
      <FlagField
        name="setting-prestart"
        value={pool.prestart}
        onChange={(prestart) => set({ prestart })}
      />
      {!pool.spring && <QueueControls pool={pool} />}
      <NumberField
        name="setting-wake-delay"
        scale={duration}
        value={pool.wakeDelayMs}
        onChange={(wakeDelayMs) => set({ wakeDelayMs })}
      />
      <ThreadControls pool={pool} />
    </>
  );
}

function QueueControls({ pool }: Props): VNode {
  return pool.queue === 0 ? (
    <FlagField name="setting-fair" value={pool.fair} onChange={(fair) => set({ fair })} />
  ) : (
    <ChoiceField
      name="setting-queue-type"
      options={["linked", "array"]}
      value={pool.queueType}
      onChange={(queueType) => set({ queueType })}
    />
  );
}

export function ThreadControls({ pool }: Props): VNode {
  return (
    <>
      {pool.kind !== "event-loop" && pool.kind !== "bounded-elastic" && (
        <NumberField
          name="setting-start-cost"
          scale={duration}
          value={pool.startCostMs}
          onChange={(startCostMs) => set({ startCostMs })}
        />
      )}
      <TextField
        name="setting-thread-name"
        value={pool.threadName}
        onChange={(threadName) => set({ threadName })}
      />
      <NumberField
        name="setting-first-number"
        scale={count}
        value={pool.firstThreadNumber}
        onChange={(firstThreadNumber) => set({ firstThreadNumber })}
      />
    </>
  );
}
