/** Plays the run from moment to moment, and stops at each to explain it. */

import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MomentSheet } from "../engine/types";
import { frame, phase, send } from "../state/playground";
import { formatDuration } from "../text/format";
import { t } from "../text/translate";
import { Knobs } from "./Knobs";
import { Introduction, Verdict } from "./Predict";
import { Prose } from "./Prose";
import type { Settings } from "./progress";
import { type OpenLesson, show, stageExecutor } from "./showing";

const ENDINGS = ["finished", "stuck", "until", "limit"];

export function Watch({ lesson, onward }: { lesson: OpenLesson; onward: VNode }): VNode {
  const { moments, controls, question } = lesson.sheet;
  const [settings, setSettings] = useState<Settings | null>(null);
  const [told, setTold] = useState(0);
  const [onShow, setOnShow] = useState<number | null>(null);
  const [awaited, setAwaited] = useState<MomentSheet | null>(null);
  const latest = useRef<HTMLLIElement>(null);

  const prepare = async (moment: MomentSheet): Promise<void> => {
    const isOtherRun = JSON.stringify(moment.with) !== JSON.stringify(settings);
    setSettings(moment.with);
    stageExecutor(moment.executor);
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
  const playTo = async (moment: MomentSheet): Promise<void> => {
    setOnShow(null);
    await prepare(moment);
    if (!ENDINGS.includes(phase.peek() ?? "")) await send("play");
    setAwaited(moment);
  };
  const tryOut = async (chosen: Settings): Promise<void> => {
    setSettings(chosen);
    setOnShow(null);
    setAwaited(null);
    if (await show(lesson, chosen)) await send("play");
  };

  useEffect(() => void (moments[0] ? playTo(moments[0]) : tryOut({})), []);
  useEffect(() => latest.current?.scrollIntoView({ block: "nearest" }), [told]);
  useEffect(() => {
    if (!awaited) return;
    return effect(() => {
      const { nowMs = 0, walk = null, phase = "" } = frame.value?.transport ?? {};
      if ((nowMs >= awaited.atMs && !walk) || ENDINGS.includes(phase)) stopAt(awaited);
    });
  }, [awaited]);

  const next = moments[told];
  return (
    <>
      {!question && <Introduction sheet={lesson.sheet} />}
      {(told > 0 || moments.length === 0) && <Verdict sheet={lesson.sheet} />}
      <ol class="moments" aria-live="polite">
        {moments.slice(0, told).map((moment, index) => (
          <li key={index} ref={latest} aria-current={index === onShow}>
            <p>
              <Prose spans={moment.text} />
            </p>
            <button type="button" onClick={() => prepare(moment).then(() => stopAt(moment))}>
              {t("lesson-show-moment", { at: formatDuration(moment.atMs) })}
            </button>
          </li>
        ))}
      </ol>
      {next ? (
        <button
          type="button"
          class={awaited ? "onward" : "primary onward"}
          onClick={() => (awaited ? stopAt(awaited) : playTo(next))}
        >
          {t(awaited ? "lesson-skip" : "lesson-go-on")}
        </button>
      ) : (
        <>
          {controls.length > 0 && <h3>{t("lesson-try-it")}</h3>}
          <Knobs knobs={controls} settings={settings ?? {}} onChange={tryOut} />
          {onward}
        </>
      )}
    </>
  );
}
