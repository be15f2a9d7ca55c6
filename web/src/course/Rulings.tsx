import type { VNode } from "preact";
import type { Bounds, Ruling } from "../engine/types";
import { t } from "../text/translate";
import { Icon } from "../ui/Icon";
import { formatReading } from "./Prose";

function describe(bounds: Bounds): string {
  const given = Object.entries(bounds).flatMap(([key, bound]) =>
    bound ? t(`goal-bound.${key}`, { bound: formatReading(bound) }) : [],
  );
  return given.join(", ");
}

/** One goal: what is asked, what the run gave, and by how much it missed. */
export function RulingRow({ label, ruling }: { label: VNode | string; ruling: Ruling }): VNode {
  const { isMet, bounds, found, missedBy } = ruling;
  return (
    <li data-met={isMet}>
      <Icon name={isMet ? "check" : "close"} />
      <span>
        {label} <small>{describe(bounds)}</small>
      </span>
      <span class="found">
        <b>{formatReading(found)}</b>
        <small>
          {missedBy
            ? t("goal-missed-by", { gap: formatReading(missedBy) })
            : t(isMet ? "goal-met" : "goal-missed")}
        </small>
      </span>
    </li>
  );
}
