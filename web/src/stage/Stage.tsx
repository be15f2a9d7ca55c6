import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { stageFrame } from "../state/pace";
import { executor, frame } from "../state/playground";
import { upright } from "../state/screen";
import { showsOnePool } from "../state/stage";
import { t } from "../text/translate";
import { onDemand } from "../ui/onDemand";
import { Caller } from "./Caller";
import { Decisions } from "./Decisions";
import "./diagram.css";
import "./across.css";
import { useFlights } from "./flights";
import { Queue } from "./Queue";
import { Narrator, SentenceBox } from "./SentenceBox";
import { StageHead } from "./StageHead";
import "./stage.css";
import { Threads } from "./Threads";
import { Rejections, Totals } from "./Totals";
import "./upright.css";

const Executors = onDemand(async () => (await import("../executors/Executors")).Executors);
const Memory = onDemand(async () => (await import("../executors/Memory")).Memory);

const hasMemory = computed(() => Boolean(frame.value?.memory));

export function Stage(): VNode {
  const Picture = showsOnePool.value ? Diagram : Executors;
  return (
    <section class="card stage" aria-labelledby="stage-title">
      <h2 id="stage-title" class="unseen">
        {t("stage-title")}
      </h2>
      <StageHead />
      {executor.value === undefined ? <p class="no-diagram">{t("no-executor")}</p> : <Picture />}
      {hasMemory.value && <Memory />}
      <SentenceBox />
      <Narrator />
    </section>
  );
}

// Made once, so that they follow their own slower signals and not every frame of the diagram.
const decisions = <Decisions />;
const rejections = <Rejections />;
const totals = <Totals />;

function Diagram(): VNode | null {
  const root = useRef<HTMLDivElement>(null);
  const stage = stageFrame.value?.stage;
  useFlights(root, stageFrame.value, stage?.executor);
  if (!stage) return null;
  return (
    <div ref={root} class={upright.value ? "diagram upright" : "diagram across"}>
      <Caller busy={stage.callers} />
      {decisions}
      <Queue stage={stage} />
      {rejections}
      <Threads stage={stage} />
      {totals}
      <div class="flights" aria-hidden="true" />
    </div>
  );
}
