/** Plays the run from moment to moment, and stops at each to explain it. */

import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MomentSheet } from "../engine/types";
import { openLesson } from "../state/course";
import { isEmbed } from "../state/embedding";
import { clock, frame, hasEnded, send } from "../state/playground";
import { lectureIsOpen } from "../state/view";
import { formatDuration } from "../text/format";
import { t } from "../text/translate";
import { keepInSight } from "./in-sight";
import { Changes, Knobs } from "./Knobs";
import { Introduction, Reminder, Verdict } from "./Predict";
import { Prose } from "./Prose";
import type { Settings } from "./progress";
import { type OpenLesson, play, show, stageExecutor } from "./showing";

export function Watch({ lesson, onward }: { lesson: OpenLesson; onward: VNode }): VNode {
  const { moments, controls, question } = lesson.sheet;
  const [settings, setSettings] = useState<Settings | null>(null);
  const [told, setTold] = useState(0);
  const [onShow, setOnShow] = useState<number | null>(null);
  const [awaited, setAwaited] = useState<MomentSheet | null>(null);
  const tour = useRef<HTMLDivElement>(null);
  const isLecture = lectureIsOpen.value;

  const prepare = async (moment: MomentSheet): Promise<void> => {
    const isOtherRun = JSON.stringify(moment.with) !== JSON.stringify(settings);
    setSettings(moment.with);
    stageExecutor(moment.executor);
    // The words quote the simulator's figures, and real threads cannot skip ahead.
    if (clock.peek() === "live") await send({ clock: "simulated" });
    const isPast = (frame.peek()?.transport.nowMs ?? 0) > moment.atMs;
    if (isOtherRun || isPast) await show(lesson, moment.with);
  };
  const stopAt = (moment: MomentSheet): void => {
    const index = moments.indexOf(moment);
    setAwaited(null);
    setOnShow(index);
    setTold((count) => Math.max(count, index + 1));
    // A seek to 0 is the very start, before anything has arrived.
    void send({ seek: { atMs: Math.max(moment.atMs, 0.001) } });
  };
  const skipTo = async (moment: MomentSheet): Promise<void> => {
    setAwaited(null);
    await prepare(moment);
    stopAt(moment);
  };
  const playTo = async (moment: MomentSheet): Promise<void> => {
    setOnShow(null);
    await prepare(moment);
    if (!hasEnded.peek()) await send("play");
    setAwaited(moment);
  };
  const tryOut = async (chosen: Settings): Promise<void> => {
    setSettings(chosen);
    setOnShow(null);
    setAwaited(null);
    await play(lesson, chosen);
  };

  useEffect(() => void (moments[0] ? playTo(moments[0]) : tryOut({})), []);
  // A card's claim is read while its run plays, so nothing moves it out of sight.
  const isOnClaim = !question && told <= 1 && (told === 0 || !awaited);
  useLayoutEffect(() => {
    if (tour.current && !isOnClaim) keepInSight(tour.current, awaited !== null);
  }, [told, awaited]);
  useEffect(() => {
    if (!awaited) return;
    // A lecturer stops the run where they like.
    if (isLecture) return setAwaited(null);
    return effect(() => {
      const { nowMs = 0, walk = null } = frame.value?.transport ?? {};
      if ((nowMs >= awaited.atMs && !walk) || hasEnded.value) stopAt(awaited);
    });
  }, [awaited, isLecture]);

  const next = moments[told];
  return (
    <div ref={tour} class="tour" data-playing={(awaited && !isOnClaim) || undefined}>
      {question ? <Reminder sheet={lesson.sheet} /> : <Introduction sheet={lesson.sheet} />}
      {(told > 0 || moments.length === 0) && <Verdict sheet={lesson.sheet} />}
      <ol class="moments" aria-live="polite">
        {moments.slice(0, told).map((moment, index) => (
          <li key={index} aria-current={index === onShow}>
            <Changes knobs={controls} settings={moment.with} />
            <p>
              <Prose spans={moment.text} />
            </p>
            <button type="button" onClick={() => skipTo(moment)}>
              {t("lesson-show-moment", { at: formatDuration(moment.atMs) })}
            </button>
          </li>
        ))}
      </ol>
      {awaited && <Changes knobs={controls} settings={awaited.with} />}
      {next ? (
        <button
          type="button"
          class={awaited ? "lesson-onward" : "primary lesson-onward"}
          onClick={() => (awaited ? skipTo(awaited) : playTo(next))}
        >
          {t(awaited ? "lesson-skip" : "lesson-go-on")}
        </button>
      ) : (
        <>
          {controls.length > 0 && <h3>{t("lesson-try-it")}</h3>}
          <Knobs knobs={controls} settings={settings ?? {}} onChange={tryOut} />
          {!isEmbed && (
            <button type="button" class="quiet" onClick={() => openLesson(null)}>
              {t("lesson-to-playground")}
            </button>
          )}
          {onward}
        </>
      )}
    </div>
  );
}
