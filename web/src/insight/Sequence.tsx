import type { CSSProperties, VNode } from "preact";
import type { Request, SequenceRow } from "../engine/types";
import { stageFrame } from "../state/pace";
import { selectedTask, selectTask } from "../state/playground";
import { formatDuration } from "../text/format";
import { describeCall } from "../text/purpose";
import { t } from "../text/translate";
import { moveFocus } from "../ui/keys";
import "./sequence.css";

/** Most requests fit this, so they share one scale, and a faster one looks shorter. */
const USUAL_AXIS_MS = 5000;
const TICKS = [0, 1, 2, 3, 4, 5];

interface Axis {
  fromMs: number;
  lengthMs: number;
}

/** The tasks of one request against time: one after another, or side by side. */
export function Sequence(): VNode {
  const request = stageFrame.value?.request;
  const first = request?.rows[0];
  if (!request || !first) return <p class="placeholder">{t("request-none")}</p>;
  const tookMs = Math.max(...request.rows.map((row) => row.toMs)) - first.fromMs;
  const isOver = request.rows.every((row) => row.outcome !== null);
  const isBrief = isOver && tookMs < USUAL_AXIS_MS / 10;
  const axis = {
    fromMs: first.fromMs,
    lengthMs: roundUp(isBrief ? tookMs : Math.max(tookMs, USUAL_AXIS_MS)),
  };
  return (
    <div class="sequence">
      <p class="sequence-summary">{summaryOf(request, first, tookMs, isOver)}</p>
      <ol
        aria-label={t("sequence-list")}
        onKeyDown={(event) => moveFocus(event, event.currentTarget)}
      >
        {request.rows.map((row, index) => (
          <Row
            key={index}
            row={row}
            name={nameOf(row, request)}
            axis={axis}
            isFirst={index === 0}
          />
        ))}
      </ol>
      <div class="sequence-axis" aria-hidden="true">
        {TICKS.map((tick) => (
          <span key={tick}>{formatDuration((axis.lengthMs * tick) / (TICKS.length - 1))}</span>
        ))}
      </div>
    </div>
  );
}

/** To a length whose fifths are round. */
function roundUp(ms: number): number {
  const decade = 10 ** Math.floor(Math.log10(Math.max(ms, 1)));
  return decade * ([1, 1.5, 2.5, 5].find((times) => times * decade >= ms) ?? 10);
}

function summaryOf(request: Request, first: SequenceRow, tookMs: number, isOver: boolean): string {
  const args = { all: formatDuration(tookMs), own: formatDuration(first.toMs - first.fromMs) };
  const leftOut = request.tasksLeftOut > 0 ? t("left-out", { count: request.tasksLeftOut }) : "";
  if (first.outcome === null) return `${t("sequence-summary.going", args)} ${leftOut}`;
  const outlived = !isOver || args.all !== args.own;
  const message = outlived
    ? `sequence-summary.${isOver ? "outlived" : "outliving"}`
    : "sequence-summary";
  return `${t(message, args)} ${leftOut}`;
}

/** Steps that were written in place go by the name of their future. */
function nameOf({ purpose, task }: SequenceRow, { futures }: Request): string {
  const future = futures.find((node) => task !== null && node.task === task);
  return purpose.name || (future?.name ?? "");
}

interface RowProps {
  row: SequenceRow;
  name: string;
  axis: Axis;
  isFirst: boolean;
}

function Row({ row, name, axis, isFirst }: RowProps): VNode {
  const { purpose, api, spans, outcome, count, fromMs, toMs } = row;
  const task = count === 1 ? row.task : null;
  const call = isFirst && !api ? t("caller-title.hint") : describeCall(purpose, api);
  const startedMs = spans[0]?.[0] ?? toMs;
  return (
    <li>
      <button
        type="button"
        tabIndex={isFirst ? 0 : -1}
        aria-current={task !== null && task === selectedTask.value}
        onClick={() => task !== null && selectTask(task)}
      >
        <span class="sequence-task">
          <b>{name || call}</b> {name && call}
        </span>
        <span class="sequence-thread tail">
          <bdi>{count > 1 ? t("more", { count }) : row.thread}</bdi>
        </span>
        <span class="track">
          {startedMs > fromMs && (
            <Bar style="queued" fromMs={fromMs} toMs={startedMs} axis={axis} />
          )}
          {spans.map(([from, to, activity, , wasted]) => (
            <Bar
              key={from}
              style={wasted ? "wasted" : activity}
              count={count}
              fromMs={from}
              toMs={to}
              axis={axis}
            />
          ))}
          {outcome && (
            <span class="ending" data-tone={outcome} style={stretch(toMs, toMs, axis)}>
              <span class={outcome === "completed" ? "unseen" : undefined}>
                {t(`task-state.${outcome}`)}
              </span>
            </span>
          )}
        </span>
      </button>
    </li>
  );
}

interface BarProps {
  style: string;
  /** Above 1, the bar spans that many tasks. */
  count?: number;
  fromMs: number;
  toMs: number;
  axis: Axis;
}

function Bar({ style, count = 1, fromMs, toMs, axis }: BarProps): VNode {
  const length = formatDuration(toMs - fromMs);
  const doing = count > 1 ? t("sequence-folded", { count }) : t(`timeline-key.${style}`);
  return (
    <span
      class="bar"
      data-style={style}
      title={`${length} ${doing}`}
      style={stretch(fromMs, toMs, axis)}
    >
      <span class="bar-length">{length}</span> <span class="bar-doing">{doing}</span>
    </span>
  );
}

function stretch(fromMs: number, toMs: number, axis: Axis): CSSProperties {
  const share = (ms: number): string => `${(100 * ms) / axis.lengthMs}%`;
  return { left: share(fromMs - axis.fromMs), width: share(toMs - fromMs) };
}
