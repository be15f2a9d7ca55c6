import type { VNode } from "preact";
import type { Decision, PoolSettings } from "../engine/types";
import { narration } from "../state/pace";
import { settings, UNBOUNDED } from "../state/playground";
import { argumentsOf, formatLimit } from "../text/format";
import { t } from "../text/translate";
import { decidingGate, type Gate, gatesOf, gatesPassed } from "./route";

/** How one kind of executor's questions are put. `title` and `wires` name messages. */
export interface Words {
  title: string;
  question: (gate: Gate) => string;
  rule: (gate: Gate, pool: PoolSettings) => string;
  answer: (gate: Gate, decision: Decision) => string;
  wires: { core: string; max: string };
}

export const POOL_WORDS: Words = {
  title: "gates-title",
  question: (gate) => t(`gate-${gate}`),
  rule,
  answer,
  wires: { core: "wire-core", max: "wire-max" },
};

/** The four questions that `execute` asks, with the answers that the latest task got. */
export function Decisions({ words }: { words: Words }): VNode | null {
  const pool = settings.value;
  if (!pool) return null;
  const { sentence, decision: line } = narration.value;
  const latest = line?.what.code === "decided" ? line.what : null;
  const passed = latest ? gatesPassed(latest) : [];
  const decision = passed.length > 0 ? latest : null;
  // The route is lit only while the sentence is about this task. Later, its numbers are history.
  const lit = decision !== null && sentence?.id === line?.id;
  const exit = lit ? decidingGate(decision) : null;
  const onward = lit
    ? exit === "queue" && decision.verdict === "handed-off"
    : sentence?.what.code === "dequeued";
  return (
    <>
      <h3 class="gates-title">
        {decision ? t(`${words.title}.task`, { task: String(line?.task) }) : t(words.title)}
      </h3>
      <Wire name="in" lit={lit} />
      {gatesOf(pool.kind).map((gate, index) => (
        <div
          key={gate}
          class="gate"
          data-gate={gate}
          data-no={t("wire-no")}
          data-passed={(lit && passed.includes(gate)) || undefined}
          data-deciding={gate === exit || undefined}
        >
          <span class="gate-number">{index + 1}</span>
          <strong>{words.question(gate)}</strong>
          <span class="gate-answer">
            {breakable(
              decision && passed.includes(gate)
                ? words.answer(gate, decision)
                : words.rule(gate, pool),
            )}
          </span>
        </div>
      ))}
      <Wire name="core" lit={exit === "core"} label={t(words.wires.core)} />
      <Wire name="queue" lit={exit === "queue"} label={t("wire-queue")} />
      <Wire name="onward" lit={onward} />
      <Wire name="max" lit={exit === "max"} label={t(words.wires.max)} />
      <Wire name="reject" lit={exit === "reject"} />
    </>
  );
}

function Wire({ name, lit, label }: { name: string; lit: boolean; label?: string }): VNode {
  return (
    <div class="wire" data-wire={name} data-lit={lit || undefined} aria-hidden="true">
      {label && <span>{label}</span>}
    </div>
  );
}

/** Lets a Java name such as CallerRunsPolicy wrap between its words, on a phone. */
function breakable(text: string): string {
  return text.replace(/([a-z])([A-Z])/g, "$1\u200b$2");
}

/** What a gate would go by, shown when the latest task did not get that far. */
function rule(gate: Gate, pool: PoolSettings): string {
  if (gate === "reject") return t(`setting-rejection.${pool.rejection}`);
  const limit = pool[gate];
  return t(`gate-${gate}.rule`, { limit: limit === UNBOUNDED ? "unbounded" : limit });
}

function answer(gate: Gate, decision: Decision): string {
  const { verdict, capacity, max, policy } = decision;
  if (gate === "reject") return t(`setting-rejection.${policy}`);
  if (verdict === "shut-down") return t("gate-shut-down");
  if (verdict.startsWith("no-memory") && gate === decidingGate(decision)) {
    return t("gate-no-memory");
  }
  const args = { ...argumentsOf(decision), max: formatLimit(max), capacity: formatLimit(capacity) };
  if (gate === "queue" && verdict === "handed-off") return t("gate-queue.idle");
  if (gate === "queue" && capacity === 0) return t("gate-queue.nobody");
  return t(`gate-${gate}.${decidingGate(decision) === gate ? "yes" : "no"}`, args);
}
