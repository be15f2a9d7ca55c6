import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { Charts } from "../charts/Charts";
import { Settings } from "../controls/Settings";
import { SubmitButtons } from "../controls/SubmitButtons";
import { Transport } from "../controls/Transport";
import { WorkControls } from "../controls/WorkControls";
import { Stage } from "../stage/Stage";
import { Readout } from "../stage/StageHead";
import { clock, executor, failure, phase, selectedTask } from "../state/playground";
import { oneColumn } from "../state/screen";
import { fullView, galleryIsOpen, panel, toggleView } from "../state/view";
import { History } from "../story/History";
import { Story } from "../story/Story";
import { t } from "../text/translate";
import { Timeline } from "../timeline/Timeline";
import { onDemand } from "../ui/onDemand";
import "./layout.css";
import logo from "./logo.svg";
import { Notices } from "./Notices";

const storyIsOpen = computed(() => selectedTask.value !== null);
const editing = computed(
  () => fullView.value && ["build", "scenario", "java"].includes(panel.value),
);

const Gallery = onDemand(async () => (await import("../builder/Gallery")).Gallery);

export function App(): VNode {
  const Layout = oneColumn.value ? OneColumn : TwoColumns;
  return (
    <>
      <Header />
      <main
        class={oneColumn.value ? "one-column" : "two-columns"}
        data-view={fullView.value ? "full" : "simple"}
        data-editing={editing.value || undefined}
        data-clock={clock.value}
        data-phase={phase.value}
      >
        {phase.value ? <Layout /> : <Loading />}
      </main>
    </>
  );
}

function Header(): VNode {
  return (
    <header class="masthead">
      <img src={logo} alt="" width={24} height={24} />
      <h1>{t("product-name")}</h1>
      <p>{t("tagline")}</p>
      <button
        type="button"
        onClick={() => {
          galleryIsOpen.value = true;
        }}
      >
        {t("templates")}
      </button>
      {galleryIsOpen.value && <Gallery />}
      <button type="button" onClick={toggleView}>
        {t(fullView.value ? "show-less" : "show-everything")}
      </button>
    </header>
  );
}

function Loading(): VNode {
  return <div class="loading">{failure.value ? <Notices /> : <p>{t("loading")}</p>}</div>;
}

function TwoColumns(): VNode {
  return (
    <>
      <div class="sidebar">
        <Settings />
        {executor.value !== undefined && editing.value && <SubmitButtons />}
        {executor.value !== undefined && !editing.value && (
          <section class="card work" aria-labelledby="work-title">
            <h2 id="work-title">{t("work-title")}</h2>
            <SubmitButtons />
            {fullView.value && <WorkControls />}
          </section>
        )}
      </div>
      <div class="workspace">
        <Transport />
        <Stage />
        <Notices />
        <div class="past">
          {fullView.value ? <Timeline /> : <Charts />}
          <Words />
        </div>
        {fullView.value && <Charts />}
      </div>
    </>
  );
}

/** The stage, its sentence and the submit buttons come first, to share the first screen. */
function OneColumn(): VNode {
  const hasPool = executor.value !== undefined;
  return (
    <>
      <Stage />
      {hasPool && <SubmitButtons />}
      <Notices />
      {storyIsOpen.value && <Story />}
      <Transport />
      {fullView.value && <Readout />}
      <Settings />
      {fullView.value && hasPool && (
        <section class="card work" aria-labelledby="work-title">
          <h2 id="work-title">{t("work-title")}</h2>
          <WorkControls />
        </section>
      )}
      {fullView.value && <Timeline />}
      <Charts />
      <History />
    </>
  );
}

function Words(): VNode {
  return storyIsOpen.value ? <Story /> : <History />;
}
