import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { Editor } from "../editor/Editor";
import { isEmbed } from "../state/embedding";
import { frame, refusal, settings, underWay } from "../state/playground";
import { codeIsOpen, fullView, PANELS, panel } from "../state/view";
import { describeProblem } from "../text/format";
import { t } from "../text/translate";
import { onDemand } from "../ui/onDemand";
import { Tabs } from "../ui/Tabs";
import "./controls.css";
import { MainControls, MoreControls, SizeControls } from "./PoolControls";

const Builder = onDemand(
  async () => (await import("../builder/Builder")).Builder,
  "builder",
  "templates",
);
const JavaPanel = onDemand(
  async () => (await import("../spring/JavaPanel")).JavaPanel,
  "builder",
  "spring-code",
);

const KindControls = onDemand(
  async () => (await import("./ServerControls")).KindControls,
  "controls",
);
const PlatformControls = onDemand(
  async () => (await import("./ServerControls")).PlatformControls,
  "controls",
);

const hasSurroundings = computed(() => {
  const { stage, shared } = frame.value ?? {};
  return Boolean(stage?.switchable || stage?.settings.carriers || shared?.resources.length);
});

export function Settings(): VNode {
  return (
    <section class="card settings" aria-labelledby="settings-title">
      <h2 id="settings-title" class={fullView.value ? "unseen" : undefined}>
        {t("settings-title")}
      </h2>
      {fullView.value ? <Panels /> : <PoolPanel name="simple" />}
    </section>
  );
}

function Panels(): VNode {
  const open = panel.value;
  return (
    <>
      <Tabs
        class="tabs"
        label={t("settings-title")}
        prefix="tab-"
        names={PANELS}
        open={open}
        onOpen={(name) => {
          panel.value = name;
        }}
      />
      <div class="panel" role="tabpanel" aria-labelledby={`tab-${open}`}>
        {(open === "pool" || open === "more") && <PoolPanel name={open} />}
        {open === "build" && <Builder />}
        {open === "scenario" && <Editor />}
        {open === "java" && <JavaPanel />}
      </div>
    </>
  );
}

export function PoolPanel({ name }: { name: "simple" | "pool" | "more" }): VNode {
  const pool = settings.value;
  if (!pool) return <p class="note">{t("no-executor")}</p>;
  const isPool = pool.kind === "pool";
  const callsSetters = underWay.value && isPool && pool.preset !== "single";
  // A pool's note about its setters does not hold for these, so it comes before them.
  const platform = (name === "more" || hasSurroundings.value) && <PlatformControls />;
  const refused = refusal.value?.ofSetting ? refusal.value.problem : null;
  return (
    <>
      {!isPool && <KindControls />}
      {isPool && name === "simple" && <SizeControls pool={pool} explained />}
      {isPool && name === "pool" && <MainControls pool={pool} />}
      {isPool && name === "more" && <MoreControls pool={pool} />}
      {!isPool && platform}
      <div class="effect">
        {refused ? (
          <p class="refusal" role="alert">
            {describeProblem(refused)}
          </p>
        ) : (
          <p class="note">{t(callsSetters ? `effect-under-way.${name}` : "effect-at-rest")}</p>
        )}
        {!isEmbed && (
          <button
            id="code-open"
            type="button"
            aria-expanded={codeIsOpen.value}
            onClick={() => {
              codeIsOpen.value = !codeIsOpen.value;
            }}
          >
            {t("code-open")}
          </button>
        )}
      </div>
      {isPool && platform}
    </>
  );
}
