import type { FunctionComponent, VNode } from "preact";
import { Charts } from "../charts/Charts";
import { Console } from "../console/Console";
import { chosenInsight, type Insight, insight, insights } from "../state/insight";
import { t } from "../text/translate";
import { Timeline } from "../timeline/Timeline";
import { Tabs } from "../ui/Tabs";
import { FutureGraph } from "./FutureGraph";
import "./insights.css";
import { RequestPicker } from "./RequestPicker";
import { Sequence } from "./Sequence";
import { Waits } from "./Waits";

const VIEWS: Record<Insight, FunctionComponent> = {
  waits: Waits,
  futures: FutureGraph,
  sequence: Sequence,
  timeline: Timeline,
  charts: Charts,
  console: Console,
};

/** The views of a run whose tasks start other tasks. Each needs the whole card. */
export function Insights(): VNode {
  const open = insight.value;
  const View = VIEWS[open];
  return (
    <section class="card insights" aria-label={t("insights-title")}>
      <div class="tabs">
        <Tabs
          label={t("insights-title")}
          prefix="insight."
          names={insights.value}
          open={open}
          onOpen={(name) => {
            chosenInsight.value = name;
          }}
        />
        {(open === "futures" || open === "sequence") && <RequestPicker />}
      </div>
      <div class="insight" role="tabpanel" aria-labelledby={`insight.${open}`}>
        <View />
      </div>
    </section>
  );
}
