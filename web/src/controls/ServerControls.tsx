/** The controls that the first screen's plain pool does not have. */

import type { VNode } from "preact";
import type { PoolSettings, Tuning } from "../engine/types";
import { frame, send, set, settings, UNBOUNDED } from "../state/playground";
import { distinct } from "../state/signals";
import { fullView, panel } from "../state/view";
import { t } from "../text/translate";
import { ChoiceField, FlagField, NumberField, SettingSlider } from "./fields";
import { MAX_STOPS, SIZES, ThreadControls } from "./PoolControls";
import { count, duration, limit } from "./scales";
import "./server-controls.css";

const LARGE_SIZES = [...SIZES, 400, 1000, 2000];
const LARGE_LIMITS = [...LARGE_SIZES, 8192, UNBOUNDED];
const PROCESSORS = [1, 2, 3, 4, 6, 8, 12, 16, 32, 64];
const SWITCH_COSTS_MS = [0, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5];
const JDKS = [17, 21, 25];

const platform = distinct(() => frame.value?.platform);
const switchable = distinct(() => frame.value?.stage?.switchable ?? false);
const resources = distinct(() =>
  (frame.value?.shared?.resources ?? [])
    .filter(({ kind }) => kind !== "monitor" && kind !== "lock")
    .map(({ name, kind, permits }) => ({ name, kind, permits })),
);

function tune(tuning: Tuning): Promise<void> {
  return send({ tune: tuning });
}

function showsMore(): boolean {
  return fullView.value && panel.value === "more";
}

type Size = "core" | "max" | "queue" | "carriers" | "maxConnections" | "acceptCount";

function SizeField(props: { name: string; of: Size; stops: number[] }): VNode {
  const { name, of, stops } = props;
  return (
    <SettingSlider
      name={name}
      {...(!fullView.value && { hint: t(`${name}.hint`) })}
      scale={stops.includes(UNBOUNDED) ? limit : count}
      stops={stops}
      value={settings.value?.[of] ?? 0}
      onChange={(size) => set({ [of]: size } as Record<Size, number>)}
    />
  );
}

/** For an executor that is no `ThreadPoolExecutor`. */
export function KindControls(): VNode | null {
  const pool = settings.value;
  if (!pool) return null;
  return showsMore() ? <FurtherControls pool={pool} /> : <MainControls pool={pool} />;
}

function MainControls({ pool: { kind, spring } }: { pool: PoolSettings }): VNode {
  const isPerTask = kind === "thread-per-task" || (kind === "virtual" && !switchable.value);
  return (
    <>
      {kind === "fork-join" && <SizeField name="setting-parallelism" of="core" stops={SIZES} />}
      {isPerTask && spring && (
        <SizeField name="setting-concurrency-limit" of="max" stops={MAX_STOPS} />
      )}
      {kind === "thread-per-task" && !spring && <p class="note">{t("no-sizes")}</p>}
      {kind === "tomcat" && (
        <>
          <SizeField name="setting-min-spare" of="core" stops={[0, ...SIZES]} />
          <SizeField name="setting-max-threads" of="max" stops={LARGE_SIZES} />
          <SizeField name="setting-queue" of="queue" stops={LARGE_LIMITS} />
        </>
      )}
      {kind === "event-loop" && <SizeField name="setting-loops" of="core" stops={PROCESSORS} />}
      {kind === "bounded-elastic" && (
        <>
          <SizeField name="setting-thread-cap" of="max" stops={SIZES} />
          <SizeField name="setting-own-queue" of="queue" stops={[...LARGE_SIZES, 100_000]} />
        </>
      )}
    </>
  );
}

function FurtherControls({ pool }: { pool: PoolSettings }): VNode {
  const { kind, spring, maxConnections, keepAliveMs } = pool;
  const isReplaced = kind === "virtual" && switchable.value;
  const hasConnector = kind === "tomcat" || (kind === "virtual" && !spring);
  return (
    <>
      {hasConnector && (
        <SizeField name="setting-max-connections" of="maxConnections" stops={LARGE_LIMITS} />
      )}
      {maxConnections !== UNBOUNDED && (
        <SizeField name="setting-accept-count" of="acceptCount" stops={LARGE_SIZES} />
      )}
      {(kind === "tomcat" || kind === "bounded-elastic") && (
        <NumberField
          name="setting-keep-alive"
          scale={duration}
          value={keepAliveMs}
          onChange={(ms) => set({ keepAliveMs: ms })}
        />
      )}
      {!isReplaced && <ThreadControls pool={pool} />}
    </>
  );
}

/** What lies around the executor: the JVM, the machine and the resources. Each of these reruns. */
export function PlatformControls(): VNode | null {
  const pool = settings.value;
  if (!pool || !platform.value) return null;
  const { jdk, cpus, contextSwitchMs } = platform.value;
  const [more, isVirtual] = [showsMore(), pool.carriers > 0];
  // The switch leaves no setting for the carriers: there is one for each processor.
  const isReplaced = pool.kind === "virtual" && switchable.value;
  return (
    <div class="platform-controls">
      {!more && switchable.value && (
        <FlagField
          name="setting-virtual-threads"
          value={isReplaced}
          onChange={(virtualThreads) => tune({ virtualThreads })}
        />
      )}
      {!more && isVirtual && !isReplaced && (
        <SizeField name="setting-carriers" of="carriers" stops={PROCESSORS} />
      )}
      {(more || isReplaced) && (
        <SettingSlider
          name="setting-cpus"
          scale={count}
          stops={PROCESSORS}
          value={cpus}
          onChange={(chosen) => tune({ cpus: chosen })}
        />
      )}
      {more && (
        <SettingSlider
          name="setting-context-switch"
          hint={t("setting-context-switch.hint")}
          scale={duration}
          stops={SWITCH_COSTS_MS}
          value={contextSwitchMs}
          onChange={(ms) => tune({ contextSwitchMs: ms })}
        />
      )}
      {(more || isVirtual) && (
        <ChoiceField
          name="setting-jdk"
          options={JDKS.filter((it) => it >= 21 || !isVirtual).map((it) => `jdk${it}`)}
          value={`jdk${jdk}`}
          onChange={(option) => tune({ jdk: Number(option.slice("jdk".length)) })}
        />
      )}
      {!more &&
        resources.value.map(({ name, kind, permits }) => (
          <SettingSlider
            key={name}
            name="setting-permits"
            args={{ name, kind }}
            scale={count}
            stops={LARGE_SIZES}
            value={permits}
            onChange={(chosen) => tune({ permits: [name, chosen] })}
          />
        ))}
    </div>
  );
}
