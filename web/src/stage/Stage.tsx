import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { stageFrame } from "../state/pace";
import { executor } from "../state/playground";
import { upright } from "../state/screen";
import { t } from "../text/translate";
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

export function Stage(): VNode {
  return (
    <section class="card stage" aria-labelledby="stage-title">
      <h2 id="stage-title" class="unseen">
        {t("stage-title")}
      </h2>
      <StageHead />
      {executor.value === undefined ? <p class="no-diagram">{t("no-executor")}</p> : <Diagram />}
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
  const frame = stageFrame.value;
  useFlights(root, frame);
  const stage = frame?.stage;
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
