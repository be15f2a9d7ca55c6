import type { VNode } from "preact";
import type { Decision, PoolSettings } from "../engine/types";
import { Decisions, POOL_WORDS, type Words } from "../stage/Decisions";
import { Diagram } from "../stage/Diagram";
import { decidingGate, type Gate } from "../stage/route";
import { stageFrame } from "../state/pace";
import { UNBOUNDED } from "../state/playground";
import { t } from "../text/translate";
import { Connector } from "./Connector";
import "./tomcat.css";

/** Its first question is whether a thread is idle. The others are the JDK's, in another order. */
const WORDS: Words = {
  title: "tomcat-gates-title",
  question: (gate: Gate) => (gate === "core" ? t("gate-idle") : POOL_WORDS.question(gate)),
  rule: (gate: Gate, pool: PoolSettings) => {
    if (gate === "reject") return t(rejectionOf(pool));
    return gate === "core" ? t("gate-idle.rule", { core: pool.core }) : POOL_WORDS.rule(gate, pool);
  },
  answer: (gate: Gate, decision: Decision) => {
    if (gate === "reject") return t("gate-tomcat-reject");
    if (gate !== "core" || decision.verdict === "shut-down") {
      return POOL_WORDS.answer(gate, decision);
    }
    if (decidingGate(decision) === gate) return t("gate-idle.yes", { idle: decision.idle });
    return t(decision.verdict === "core-thread" ? "gate-idle.below-spare" : "gate-idle.no");
  },
  wires: { core: "wire-idle", max: "wire-core" },
};

/** An unbounded queue turns nobody away, so whoever is counted here met a full backlog. */
function rejectionOf({ queue, maxConnections }: PoolSettings): string {
  const onlyAtBacklog = queue === UNBOUNDED && maxConnections !== UNBOUNDED;
  return onlyAtBacklog ? "gate-tomcat-reject.backlog" : "gate-tomcat-reject";
}

const decisions = <Decisions words={WORDS} />;

export function Tomcat(): VNode {
  const stage = stageFrame.value?.stage;
  return (
    <Diagram class="tomcat" decisions={decisions}>
      {stage && <Connector stage={stage} />}
    </Diagram>
  );
}
