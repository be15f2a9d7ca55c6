import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Charts } from "../charts/Charts";
import { Settings } from "../controls/Settings";
import { SubmitButtons } from "../controls/SubmitButtons";
import { Transport } from "../controls/Transport";
import { WorkControls } from "../controls/WorkControls";
import { Stage } from "../stage/Stage";
import { Readout } from "../stage/StageHead";
import { isOpening } from "../state/address";
import { lessonSource } from "../state/course";
import { isEmbed, panels } from "../state/embedding";
import { consoleIsOpen, hasInsights, insight, printedLines } from "../state/insight";
import { clock, executor, failure, look, phase, selectedTask } from "../state/playground";
import { oneColumn } from "../state/screen";
import {
  codeIsOpen,
  fullView,
  importIsOpen,
  lectureIsOpen,
  panel,
  shareIsOpen,
  template,
} from "../state/view";
import { History } from "../story/History";
import { Story } from "../story/Story";
import { t } from "../text/translate";
import "./layout.css";
import { Header } from "./Header";
import { Notices } from "./Notices";
import {
  CodePanel,
  Console,
  EmbedFooter,
  EmbedPanels,
  Importer,
  Insights,
  Lecture,
  LessonView,
  TemplateHint,
  Timeline,
} from "./parts";

const CONSOLE_LINES = 50;

const hasPrinted = computed(() => printedLines.value > 0);
const storyIsOpen = computed(() => selectedTask.value !== null);
const editing = computed(
  () => fullView.value && ["build", "scenario", "java"].includes(panel.value),
);

export function App(): VNode {
  const inLesson = lessonSource.value !== null;
  const Playground = oneColumn.value ? OneColumn : TwoColumns;
  const Scenario = isEmbed ? EmbedPanels : Playground;
  const Layout = inLesson ? LessonView : Scenario;
  const lecturing = lectureIsOpen.value;
  const columns = oneColumn.value ? "one-column" : "two-columns";
  const hasConsole = fullView.value || inLesson || panels.includes("console");
  const consoleLines = hasConsole && phase.value ? CONSOLE_LINES : 0;
  const shownPhase = isOpening.value ? undefined : phase.value;
  useEffect(() => look({ console: consoleLines }), [consoleLines]);
  return (
    <>
      {!isEmbed && !lecturing && <Header />}
      <main
        class={lecturing ? "lecturing" : columns}
        data-view={fullView.value ? "full" : "simple"}
        data-editing={editing.value || importIsOpen.value || undefined}
        data-lesson={inLesson || undefined}
        data-embed={isEmbed || undefined}
        // The dialog's preview has the same landmarks, which a checker would count twice.
        inert={shareIsOpen.value}
        data-clock={clock.value}
        data-phase={shownPhase}
      >
        {isEmbed && <h1 class="unseen">{t("product-name")}</h1>}
        {/* A lesson keeps its place during a lecture. */}
        {shownPhase ? (inLesson || !lecturing) && <Layout /> : <Loading />}
        {lecturing && <Lecture />}
      </main>
      {isEmbed && <EmbedFooter />}
    </>
  );
}

function Loading(): VNode {
  return <div class="loading">{failure.value ? <Notices /> : <p>{t("loading")}</p>}</div>;
}

function TwoColumns(): VNode {
  return (
    <>
      <div class="sidebar">{importIsOpen.value ? <Importer /> : <Controls />}</div>
      <div class="workspace">
        <Transport />
        <Stage />
        <Notices />
        <Below />
      </div>
    </>
  );
}

function Controls(): VNode {
  return (
    <>
      <Settings />
      {executor.value !== undefined && editing.value && <SubmitButtons />}
      {executor.value !== undefined && !editing.value && (
        <section class="card work" aria-labelledby="work-title">
          <h2 id="work-title">{t("work-title")}</h2>
          <SubmitButtons />
          {fullView.value && <WorkControls />}
        </section>
      )}
    </>
  );
}

function Below(): VNode {
  if (!codeIsOpen.value) return fullView.value && hasInsights.value ? <PastOfRequests /> : <Past />;
  return (
    <div class="past">
      <CodePanel />
      {storyIsOpen.value ? <Story /> : <History />}
    </div>
  );
}

function Past(): VNode {
  const Words = fullView.value && consoleIsOpen.value ? Console : History;
  return (
    <>
      <div class="past">
        {fullView.value ? <Timeline /> : <Charts />}
        {storyIsOpen.value ? <Story /> : <Words />}
      </div>
      {fullView.value && <Charts />}
    </>
  );
}

function PastOfRequests(): VNode {
  return (
    <div class="past of-requests">
      <Insights />
      <div class="aside">
        {storyIsOpen.value ? <Story /> : <History />}
        {!storyIsOpen.value && insight.value !== "console" && <Console />}
      </div>
    </div>
  );
}

/** The stage, its sentence and the submit buttons come first, to share the first screen. */
function OneColumn(): VNode {
  const hasPool = executor.value !== undefined;
  const hasTabs = fullView.value && hasInsights.value;
  return (
    <>
      {importIsOpen.value && <Importer />}
      {template.value && <TemplateHint />}
      <Stage />
      {hasPool && <SubmitButtons />}
      <Notices />
      {storyIsOpen.value && <Story />}
      <Transport />
      {hasTabs && <Insights />}
      {hasPrinted.value && !(hasTabs && insight.value === "console") && <Console />}
      {fullView.value && <Readout />}
      <Settings />
      {codeIsOpen.value && <CodePanel />}
      {fullView.value && hasPool && (
        <section class="card work" aria-labelledby="work-title">
          <h2 id="work-title">{t("work-title")}</h2>
          <WorkControls />
        </section>
      )}
      {fullView.value && !hasTabs && <Timeline />}
      {!hasTabs && <Charts />}
      <History />
    </>
  );
}
