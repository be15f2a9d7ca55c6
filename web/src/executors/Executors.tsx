import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Stage } from "../engine/types";
import { useFlights } from "../stage/flights";
import { Threads } from "../stage/Threads";
import { narration, stageFrame } from "../state/pace";
import { executor, look, UNBOUNDED } from "../state/playground";
import { upright } from "../state/screen";
import { executors, showsAllExecutors } from "../state/stage";
import { formatNumber } from "../text/format";
import { t } from "../text/translate";
import { Connector } from "./Connector";
import "./executors.css";
import { Loops } from "./Loops";
import { Rules } from "./Rules";
import "./servers.css";
import { VirtualThreads } from "./VirtualThreads";
import { Waiting } from "./Waiting";

/** Any others can still be chosen by name. */
const MOST_LANES = 8;

/** How many plain lanes high one of virtual threads or loops is. */
const TALL_LANE = 1.7;

const COUNTS = ["completed", "rejected", "failed", "timedOut", "dropped", "skipped"] as const;

/** A lane for each executor: its rule, what waits for it, its threads, and how its tasks ended. */
export function Executors(): VNode {
  const showsAll = showsAllExecutors.value;
  useEffect(() => {
    look({ lanes: showsAll ? MOST_LANES : 0 });
    return () => look({ lanes: 0 });
  }, [showsAll]);
  const { lanes = [], stage } = stageFrame.value ?? {};
  const shown = showsAll || !stage ? lanes : [stage];
  const hidden = showsAll && lanes.length > 0 ? executors.value.length - lanes.length : 0;
  return (
    <div
      class="executors"
      style={{ "--lanes": shown.reduce((sum, lane) => sum + (lane.carried ? TALL_LANE : 1), 0) }}
      data-alone={!showsAll || undefined}
      data-upright={upright.value || undefined}
    >
      {shown.map((lane) => (
        <Lane key={lane.executor} stage={lane} alone={!showsAll} />
      ))}
      {hidden > 0 && <p class="note">{t("more", { count: hidden })}</p>}
    </div>
  );
}

function Lane({ stage, alone }: { stage: Stage; alone: boolean }): VNode {
  const root = useRef<HTMLElement>(null);
  useFlights(root, stageFrame.value, stage.executor);
  const waits = hasWaiting(stage, alone);
  return (
    <section
      ref={root}
      class="lane"
      data-carried={stage.carried && (waits ? "behind-queue" : "at-once")}
      aria-label={t("executor-label", { name: stage.executor })}
    >
      {alone ? (
        <div class="lane-head" data-place="caller">
          <h3 class="gates-title">{t("rules-title", { executor: javaClassOf(stage) })}</h3>
          <Rules stage={stage} />
          <Connector stage={stage} />
        </div>
      ) : (
        <Chooser stage={stage} />
      )}
      <div class="wire" aria-hidden="true" />
      {waits && (
        <>
          <Waiting stage={stage}>{!alone && <Connector stage={stage} />}</Waiting>
          <div class="wire" aria-hidden="true" />
        </>
      )}
      <Runners stage={stage} />
      <Counts stage={stage} />
      <div class="flights" aria-hidden="true" />
    </section>
  );
}

/** Whether tasks can wait for the executor anywhere but in the lines of its own carriers. */
function hasWaiting(
  { settings: { kind, max, maxConnections }, carried }: Stage,
  alone: boolean,
): boolean {
  if (!carried || kind === "pool") return true;
  return kind === "virtual" && (max !== UNBOUNDED || (!alone && maxConnections !== UNBOUNDED));
}

function Runners({ stage }: { stage: Stage }): VNode {
  const { carried } = stage;
  if (!carried) return <Threads stage={stage} />;
  const Mechanism = stage.settings.carriers > 0 ? VirtualThreads : Loops;
  return <Mechanism stage={stage} carried={carried} />;
}

/** The settings, the buttons and the charts are those of the chosen executor. */
function Chooser({ stage }: { stage: Stage }): VNode {
  return (
    <button
      type="button"
      class="lane-head lane-name"
      title={t("executor-choose")}
      data-place="caller"
      data-lit={narration.value.sentence?.executor === stage.executor || undefined}
      aria-pressed={executor.value === stage.executor}
      onClick={() => look({ executor: stage.executor })}
    >
      <strong>{stage.executor}</strong>
      <span>{stage.state === "running" ? javaClassOf(stage) : t(`state-${stage.state}`)}</span>
    </button>
  );
}

function javaClassOf({ settings: { kind, spring, common, carriers } }: Stage): string {
  if (kind === "pool" && carriers > 0) return t("executor-class.pool-virtual");
  const variant = (spring && "-spring") || (common && "-common") || "";
  return t(`executor-class.${kind}${variant}`);
}

function Counts({ stage: { totals } }: { stage: Stage }): VNode {
  const shown = COUNTS.filter((name) => name === "completed" || totals[name] > 0);
  return (
    <dl class="totals">
      {shown.map((name) => (
        <div key={name} data-place={name} data-some={totals[name] > 0 || undefined}>
          <dt>{t(`total.${name}`)}</dt>
          <dd>{formatNumber(totals[name])}</dd>
        </div>
      ))}
    </dl>
  );
}
