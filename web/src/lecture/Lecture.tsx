/** The run on a projector: the stage and one chart, as large as the screen allows. */

import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Notices } from "../app/Notices";
import { SubmitButtons } from "../controls/SubmitButtons";
import { Transport } from "../controls/Transport";
import { Stage } from "../stage/Stage";
import { lessonSource } from "../state/course";
import { executor, frame, selectTask } from "../state/playground";
import { executors, showsAllExecutors } from "../state/stage";
import { useSimpleView } from "../state/useSimpleView";
import { formatClock } from "../text/format";
import { t } from "../text/translate";
import { IconButton } from "../ui/Icon";
import { useSize } from "../ui/useSize";
import { ChartChoice, LectureChart } from "./LectureChart";
import "./lecture.css";
import { QrCode } from "./QrCode";
import { leave, qrIsOpen, toggleQr, useRemote } from "./remote";
import { StopChoice, Stopped } from "./Stops";

/** In pixels before they are enlarged: what the stage and the chart need between them. */
const ROOM = { width: 800, height: 490, eachLane: 49, shared: 110, memory: 40, findings: 100 };
/** So many fit where one pool would be drawn. */
const FREE_LANES = 4;
const MOST_LANES = 8;

const neededHeight = computed(() => {
  const lanes = showsAllExecutors.value ? Math.min(executors.value.length, MOST_LANES) : 0;
  const { shared, memory, findings = [] } = frame.value ?? {};
  const extras =
    (shared ? ROOM.shared : 0) +
    (memory ? ROOM.memory : 0) +
    (findings.length > 0 ? ROOM.findings : 0);
  return ROOM.height + Math.max(lanes - FREE_LANES, 0) * ROOM.eachLane + extras;
});

const timeText = computed(() => formatClock(frame.value?.transport.nowMs ?? 0));

export function Lecture(): VNode {
  const [screen, { width, height }] = useSize<HTMLDivElement>();
  const zoom = Math.max(Math.min(width / ROOM.width, height / neededHeight.value), 1);
  useSimpleView();
  useRemote();
  useEffect(() => {
    selectTask(null);
    screen.current?.focus();
  }, []);
  return (
    <>
      <h1 class="unseen">{t("lecture-title")}</h1>
      <div ref={screen} class="lecture-screen" style={{ "--zoom": zoom }} tabIndex={-1}>
        <div class="lecture-stage" inert={qrIsOpen.value}>
          <Stage />
          <p class="lecture-clock">
            <Stopped />
            <span class="time">{timeText}</span>
          </p>
          <Notices advises={false} />
        </div>
        {qrIsOpen.value ? <QrCode /> : <LectureChart zoom={zoom} />}
      </div>
      <Desk />
    </>
  );
}

/** Only the lecturer needs to read these, so they stay small. */
function Desk(): VNode {
  const takesTasks = lessonSource.value === null && executor.value !== undefined;
  return (
    <div class="lecture-desk">
      <Transport full edits={false} />
      <p class="note">{t("lecture-keys")}</p>
      <div class="lecture-tools">
        {takesTasks && <SubmitButtons />}
        <StopChoice />
        <ChartChoice />
        <button type="button" aria-pressed={qrIsOpen.value} onClick={toggleQr}>
          {t("lecture-qr")}
        </button>
        <IconButton icon="close" label={t("lecture-leave")} onClick={leave} />
      </div>
    </div>
  );
}
