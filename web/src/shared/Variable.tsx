import type { VNode } from "preact";
import type { HeldValue, VariableView } from "../engine/types";
import { clock } from "../state/playground";
import { t } from "../text/translate";
import { Meter } from "../ui/Meter";
import { Panel, Trouble } from "./Panel";

const FINDS = ["own", "foreign", "lost", "empty"] as const;

/** A value is the mark of the request that set it. */
export function Variable({ variable }: { variable: VariableView }): VNode {
  const { name, kind, values, reads, hasMore } = variable;
  if (kind === "counter" || kind === "atomic-counter") return <Counter variable={variable} />;
  return (
    <Panel
      sort="variable"
      name={name}
      kind={t(`state-kind.${kind}`)}
      status={<span class="note">{t("value-key")}</span>}
    >
      <ul class="values">
        {values.map((value) => (
          <Value key={value.thread} value={value} />
        ))}
        {values.length === 0 && <li class="note">{t("value-none", { kind })}</li>}
        {hasMore && <li class="note">{t("value-others")}</li>}
      </ul>
      <p class="thing-foot reads">
        {t("reads")}
        {FINDS.map((found) => (
          <Trouble key={found} count={found === "foreign" || found === "lost" ? reads[found] : 0}>
            {t(`reads.${found}`, { count: reads[found] })}
          </Trouble>
        ))}
      </p>
    </Panel>
  );
}

function Value({ value: { thread, request, serving } }: { value: HeldValue }): VNode {
  const marks = { request: String(request + 1), serving: String((serving ?? 0) + 1) };
  const inUse = serving === request ? "own" : "foreign";
  const whose = serving === null ? "left" : inUse;
  return (
    <li data-whose={thread === null ? "own" : whose}>
      <b>{thread ?? t("value-everyone")}</b> {t(`value.${thread === null ? "own" : whose}`, marks)}
    </li>
  );
}

function Counter({ variable }: { variable: VariableView }): VNode {
  const { name, kind, value, expected, counting } = variable;
  const lost = expected - value;
  return (
    <Panel
      sort="variable"
      name={name}
      kind={t(`state-kind.${kind}`)}
      status={t("counter-status", { value, expected })}
    >
      <div class="claims count" data-some={lost > 0 || undefined}>
        <Meter used={value} limit={expected} />
      </div>
      <p class="thing-foot">
        <Trouble count={lost}>{t("counter-lost", { count: lost, counting })}</Trouble>
        <span>{t(`counter-origin.${clock.value}`)}</span>
      </p>
    </Panel>
  );
}
