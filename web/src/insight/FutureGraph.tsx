import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { FutureNode, NodeState } from "../engine/types";
import { slowFrame } from "../state/pace";
import { selectedTask, selectTask } from "../state/playground";
import { distinct } from "../state/signals";
import { t } from "../text/translate";
import { moveFocus } from "../ui/keys";
import { useSize } from "../ui/useSize";
import { type Arrow, Arrows, placeAt } from "./drawing";
import { wordsFor } from "./future-words";
import "./graph.css";
import { layOutGraph, linkPath } from "./graph-layout";

const graph = distinct(() => {
  const request = slowFrame.value?.request;
  return request && { nodes: request.futures, leftOut: request.futuresLeftOut };
});

/** A folded node is done only once all of its futures are. */
function stateOf({ state, count, succeeded, failed }: FutureNode): NodeState {
  if (count === 1) return state;
  if (succeeded + failed < count) return "waiting";
  return failed > 0 ? "failed" : "completed";
}

/** The futures of one request. Results flow from left to right. */
export function FutureGraph(): VNode {
  if (!graph.value) return <p class="placeholder">{t("request-none")}</p>;
  if (graph.value.nodes.length === 0) return <p class="placeholder">{t("futures-none")}</p>;
  return <Graph {...graph.value} />;
}

function Graph({ nodes, leftOut }: { nodes: FutureNode[]; leftOut: number }): VNode {
  const [room, size] = useSize<HTMLDivElement>();
  const [pointed, setPointed] = useState<number | null>(null);
  const { boxes, width, height } = layOutGraph(nodes, size);
  const arrows = nodes.flatMap((node, index) =>
    node.sources.flatMap((source): Arrow[] => {
      const [from, to, origin] = [boxes[source], boxes[index], nodes[source]];
      if (!from || !to || !origin) return [];
      return [{ path: linkPath(from, to), pointing: "right", tone: stateOf(origin) }];
    }),
  );
  const explained = pointed === null ? undefined : nodes[pointed];
  return (
    <>
      <div ref={room} class="drawing-room">
        <div class="drawing" style={{ width: `${width}px`, height: `${height}px` }}>
          <Arrows arrows={arrows} />
          <ul
            aria-label={t("futures-list")}
            onKeyDown={(event) => moveFocus(event, event.currentTarget)}
          >
            {nodes.map((node, index) => (
              <li key={index} class="future" style={boxes[index] && placeAt(boxes[index])}>
                <Future
                  node={node}
                  isTabStop={index === (explained ? pointed : 0)}
                  onPoint={() => setPointed(index)}
                />
              </li>
            ))}
          </ul>
        </div>
      </div>
      <p class="caption">
        {explained ? wordsFor(explained).sentence : t("futures-hint")}{" "}
        {leftOut > 0 && t("left-out", { count: leftOut })}
      </p>
    </>
  );
}

interface FutureProps {
  node: FutureNode;
  isTabStop: boolean;
  onPoint: () => void;
}

function Future({ node, isTabStop, onPoint }: FutureProps): VNode {
  const { name, call, result, place, sentence } = wordsFor(node);
  const task = node.count === 1 ? node.task : null;
  return (
    <button
      type="button"
      tabIndex={isTabStop ? 0 : -1}
      aria-description={sentence}
      aria-current={task !== null && task === selectedTask.value}
      data-tone={stateOf(node)}
      data-folded={node.count > 1 || undefined}
      onPointerEnter={onPoint}
      onFocus={onPoint}
      onClick={() => task !== null && selectTask(task)}
    >
      <span class="future-title">
        {name && <b>{name}</b>} {call}
      </span>
      <strong>{result}</strong>
      <span class="future-place tail">
        <bdi>{place}</bdi>
      </span>
    </button>
  );
}
