import type { VNode } from "preact";
import type { SweepCell } from "../engine/types";
import { TableButton } from "../table/TableButton";
import { t } from "../text/translate";
import { Icon } from "../ui/Icon";
import { Curve } from "./Curve";
import { changeForm } from "./form";
import { HeatMap } from "./HeatMap";
import { cancel, pointed, run, running, type Shown, shown } from "./state";
import { tabulate } from "./table";
import {
  answerCell,
  describeAnswer,
  describeCell,
  describeGoal,
  describeMethod,
  describeTheory,
} from "./words";

/** The sweep's own limit on the tasks of a cell. */
const MOST_TASKS = 2_000_000;
/** This halves the intervals. */
const MORE = 4;

export interface ViewProps {
  shown: Shown;
  onPlay: (cell: SweepCell) => void;
}

export function Result({ onPlay }: Pick<ViewProps, "onPlay">): VNode {
  const now = shown.value;
  if (!now)
    return <p class="placeholder">{t(running.value ? "sizing-starting" : "sizing-empty")}</p>;
  const View = now.outline.axes.length > 1 ? HeatMap : Curve;
  return (
    <>
      <div class="sizing-answer" data-answer={now.answer?.code}>
        <p class="sizing-goal">{describeGoal(now.outline)}</p>
        <Answer shown={now} onPlay={onPlay} />
      </div>
      <View shown={now} onPlay={onPlay} />
      <div class="sizing-details">
        <Details shown={now} />
        <TableButton of={t("sizing-chart")} tabulate={() => tabulate(now, onPlay)} />
      </div>
      <div class="sizing-notes">
        {now.cells.length > 0 && <p>{describeTheory(now).join(" ")}</p>}
        <p>{describeMethod(now.outline)}</p>
      </div>
    </>
  );
}

function Answer({ shown, onPlay }: ViewProps): VNode {
  const { answer, outline, cells } = shown;
  const [headline, ...rest] = describeAnswer(shown);
  const cell = answerCell(shown);
  const isClose =
    answer?.code === "unsure" || (answer?.code === "found" && answer.closeCall !== null);
  const runMore = (): void => {
    changeForm({ tasks: Math.min(outline.tasks * MORE, MOST_TASKS) });
    void run();
  };
  const progress = { done: Math.min(cells.length, outline.planned), all: outline.planned };
  return (
    <>
      <p role="status">
        <strong>{headline ?? (!running.value && t("sizing-cancelled", progress))}</strong>{" "}
        {rest.join(" ")}
      </p>
      <div class="sizing-actions">
        {running.value && !answer && (
          <>
            <progress
              aria-label={t("sizing-progress.name")}
              value={progress.done}
              max={progress.all}
            />
            <span>
              {t(
                progress.done < progress.all ? "sizing-progress" : "sizing-progress.last",
                progress,
              )}
            </span>
            <button type="button" class="when-narrow" onClick={cancel}>
              {t("sizing-cancel")}
            </button>
          </>
        )}
        {cell && (
          <button type="button" onClick={() => onPlay(cell)}>
            <Icon name="play" />
            {t("sizing-play")}
          </button>
        )}
        {isClose && outline.tasks < MOST_TASKS && (
          <button type="button" onClick={runMore}>
            {t("sizing-more")}
          </button>
        )}
      </div>
    </>
  );
}

/** Each cell's button already says this to a screen reader. */
function Details({ shown }: Pick<ViewProps, "shown">): VNode {
  const [head, rest] = pointed.value
    ? describeCell(shown.outline, pointed.value)
    : ["", t("sizing-point")];
  return (
    <p>
      <strong>{head}</strong> {rest}
    </p>
  );
}
