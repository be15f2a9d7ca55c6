import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { executor, frame, settings } from "../state/playground";
import { showsAllExecutors, showsOnePool } from "../state/stage";
import { fullView } from "../state/view";
import { loadServerSteps } from "../text/sentence";
import { t } from "../text/translate";
import { onDemand } from "../ui/onDemand";
import { Decisions, POOL_WORDS } from "./Decisions";
import { Diagram } from "./Diagram";
import { Narrator } from "./Narrator";
import { SentenceBox } from "./SentenceBox";
import { StageHead } from "./StageHead";
import "./stage.css";

const Executors = onDemand(
  async () => (await import("../executors/Executors")).Executors,
  "executors",
);
const Tomcat = onDemand(async () => (await import("../executors/Tomcat")).Tomcat, "executors");
const Shared = onDemand(async () => (await import("../shared/Shared")).Shared, "shared");
const Memory = onDemand(async () => (await import("../executors/Memory")).Memory, "memory");

const hasShared = computed(() => Boolean(frame.value?.shared));
const showsTomcat = computed(() => !showsAllExecutors.value && settings.value?.kind === "tomcat");
const hasMemory = computed(() => Boolean(frame.value?.memory));

export function Stage(): VNode {
  // Further sentences are fetched before they can be needed, so that none has to be waited for.
  const needsSteps = fullView.value || !showsOnePool.value || hasShared.value;
  useEffect(() => {
    if (needsSteps) loadServerSteps();
  }, [needsSteps]);
  const Other = showsTomcat.value ? Tomcat : Executors;
  const Picture = showsOnePool.value ? Pool : Other;
  return (
    <section class="card stage" aria-labelledby="stage-title">
      <h2 id="stage-title" class="unseen">
        {t("stage-title")}
      </h2>
      <StageHead />
      {executor.value === undefined ? <p class="no-diagram">{t("no-executor")}</p> : <Picture />}
      {hasShared.value && <Shared />}
      {hasMemory.value && <Memory />}
      <SentenceBox />
      <Narrator />
    </section>
  );
}

// Made once, so that it follows its own slower signals and not every frame of the diagram.
const decisions = <Decisions words={POOL_WORDS} />;

function Pool(): VNode {
  return <Diagram decisions={decisions} />;
}
