/** The panels that the teacher chose. Their height follows from their content, not the frame's. */

import type { VNode } from "preact";
import { Notices } from "../app/Notices";
import { CodePanel, Console, Insights, Timeline } from "../app/parts";
import { Charts } from "../charts/Charts";
import { PoolPanel } from "../controls/Settings";
import { SubmitButtons } from "../controls/SubmitButtons";
import { Transport } from "../controls/Transport";
import { Stage } from "../stage/Stage";
import { type EmbedPanel, panels } from "../state/embedding";
import { hasInsights } from "../state/insight";
import { executor, selectedTask } from "../state/playground";
import { fullView } from "../state/view";
import { History } from "../story/History";
import { Story } from "../story/Story";
import { t } from "../text/translate";
import "./embed.css";

const has = (panel: EmbedPanel): boolean => panels.includes(panel);

export function Panels(): VNode {
  return (
    <>
      {has("stage") && <Stage />}
      <div class="embed-actions">
        {has("submit") && executor.value !== undefined && <SubmitButtons />}
        {has("transport") && <Transport />}
      </div>
      <Notices />
      {selectedTask.value !== null && <Story />}
      {has("settings") && (
        <section class="card settings" aria-label={t("settings-title")}>
          <PoolPanel name={fullView.value ? "pool" : "simple"} />
        </section>
      )}
      {has("charts") && <Charts />}
      {has("timeline") && (hasInsights.value ? <Insights /> : <Timeline />)}
      {has("history") && <History />}
      {has("console") && <Console />}
      {has("code") && <CodePanel />}
    </>
  );
}
