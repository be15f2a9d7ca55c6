import type { VNode } from "preact";
import type { Waiter } from "../engine/types";
import { frame } from "../state/playground";
import { distinct } from "../state/signals";
import { argumentsOf, describeCoded } from "../text/format";
import { t } from "../text/translate";
import { useSize } from "../ui/useSize";
import { Arrows, placeAt } from "./drawing";
import "./waits.css";
import { layOutWaits } from "./waits-layout";

const waits = distinct(() => {
  const { stuck = [], findings = [] } = frame.value ?? {};
  const total = findings.reduce((sum, found) => sum + ("threads" in found ? found.threads : 0), 0);
  return { stuck, leftOut: total - stuck.length };
});

function awaited(waiter: Waiter, part: string): string {
  return t(`awaited-${waiter.code}.${part}`, argumentsOf(waiter));
}

/** Who waits for whom, for ever. A deadlock shows as a ring of arrows. */
export function Waits(): VNode {
  const [room, size] = useSize<HTMLDivElement>();
  const { stuck, leftOut } = waits.value;
  const { width, height, bands, blocks, rows, labels, arrows } = layOutWaits(stuck, size);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a large picture scrolls, also by keyboard */}
      <div ref={room} class="drawing-room" tabIndex={0}>
        <div
          class="drawing waits"
          aria-hidden="true"
          style={{ width: `${width}px`, height: `${height}px` }}
        >
          {bands.map(({ executor, box }, index) => (
            <div key={index} class="band" style={placeAt(box)}>
              {executor === null ? t("waits-band.callers") : t("waits-band", { executor })}
            </div>
          ))}
          {blocks.map(({ first, box }, index) => (
            <div key={index} class="band" data-awaited={first.code} style={placeAt(box)}>
              {awaited(first, "place")}
            </div>
          ))}
          {rows.map(({ stuck: { waiter, task }, left, right }) => [
            <p key="thread" class="waiter" style={placeAt(left)}>
              <b class="tail">
                <bdi>{waiter.thread}</bdi>
              </b>
              {task !== null && <span>{t("waits-within", { task: String(task) })}</span>}
            </p>,
            <p key="awaited" class="awaited" style={placeAt(right)}>
              {awaited(waiter, "thing")}
            </p>,
          ])}
          <Arrows arrows={arrows} />
          {labels.map(({ of, box }, index) => (
            <p key={index} class={of ? "arrow-label needs" : "arrow-label"} style={placeAt(box)}>
              <span>{of ? awaited(of, "needs") : t("waits-for")}</span>
            </p>
          ))}
        </div>
        <ul class="unseen" aria-label={t("who-waits")}>
          {stuck.map(({ waiter }, index) => (
            <li key={index}>{describeCoded("wait", waiter)}</li>
          ))}
        </ul>
      </div>
      {leftOut > 0 && <p class="caption">{t("left-out", { count: leftOut })}</p>}
    </>
  );
}
