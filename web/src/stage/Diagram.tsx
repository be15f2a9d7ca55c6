import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { stageFrame } from "../state/pace";
import { upright } from "../state/screen";
import { Caller } from "./Caller";
import "./diagram.css";
import "./across.css";
import { useFlights } from "./flights";
import { Queue } from "./Queue";
import { Threads } from "./Threads";
import { Rejections, Totals } from "./Totals";
import "./upright.css";

// Made once, so that they follow their own slower signals and not every frame of the diagram.
const rejections = <Rejections />;
const totals = <Totals />;

interface Props {
  class?: string;
  decisions: VNode;
  children?: ComponentChildren;
}

/** One executor that asks four questions of each task. */
export function Diagram({ class: kind = "", decisions, children }: Props): VNode | null {
  const root = useRef<HTMLDivElement>(null);
  const stage = stageFrame.value?.stage;
  useFlights(root, stageFrame.value, stage?.executor);
  if (!stage) return null;
  return (
    <div ref={root} class={`diagram ${upright.value ? "upright" : "across"} ${kind}`}>
      <Caller busy={stage.callers} />
      {children}
      {decisions}
      <Queue stage={stage} />
      {rejections}
      <Threads stage={stage} />
      {totals}
      <div class="flights" aria-hidden="true" />
    </div>
  );
}
