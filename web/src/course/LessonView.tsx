/** A lesson in place of the playground's controls: predict, watch, a challenge, hand in. */

import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Notices } from "../app/Notices";
import { Charts } from "../charts/Charts";
import { Transport } from "../controls/Transport";
import { askCourse } from "../engine/course";
import type { Sheet } from "../engine/types";
import { Stage } from "../stage/Stage";
import {
  courseTab,
  type LessonSource,
  lessonSource,
  openLesson,
  settledLesson,
} from "../state/course";
import { printedLines } from "../state/insight";
import { selectedTask, send } from "../state/playground";
import { template } from "../state/view";
import { Story } from "../story/Story";
import { language } from "../text/language";
import { t } from "../text/translate";
import { IconButton } from "../ui/Icon";
import { onDemand } from "../ui/onDemand";
import { explain, Refusal, useAsked } from "./asked";
import { Challenge } from "./Challenge";
import { offerOwnTab, takeCarriedWork } from "./carrying";
import { lessonAfter, textOf } from "./catalogue";
import "./course.css";
import { HandIn } from "./HandIn";
import "./lesson.css";
import { Predict } from "./Predict";
import { Prose } from "./Prose";
import { workOn } from "./progress";
import { type OpenLesson, show, stageExecutor } from "./showing";
import { Watch } from "./Watch";

type Step = "predict" | "watch" | "challenge" | "hand-in";

const Console = onDemand(async () => (await import("../console/Console")).Console, "console");

const hasPrinted = computed(() => printedLines.value > 0);

function stepsOf({ question, moments, challenge }: Sheet): Step[] {
  const has: Record<Step, unknown> = {
    predict: question,
    watch: question || moments.length > 0 || !challenge,
    challenge,
    "hand-in": question || challenge,
  };
  return (Object.keys(has) as Step[]).filter((step) => has[step]);
}

async function open(source: LessonSource): Promise<OpenLesson> {
  const text = await textOf(source);
  const lesson = { text, sheet: await askCourse("lessonSheet", text, language) };
  template.value = null;
  stageExecutor(null);
  takeCarriedWork(lesson.sheet.id);
  await send({ clock: "simulated" });
  await send({ speed: lesson.sheet.speed });
  await show(lesson, {});
  return lesson;
}

export function LessonView(): VNode {
  const source = lessonSource.value;
  const { value: lesson, problem } = useAsked(async () => source && open(source), [source]);
  useEffect(() => () => void send({ speed: 1 }), []);
  useEffect(() => {
    if (source && (lesson || problem))
      settledLesson.value = { source, refusal: problem ? explain(problem) : null };
    return lesson ? offerOwnTab(lesson) : undefined;
  }, [lesson, problem]);
  if (lesson) return <Steps key={lesson} lesson={lesson} />;
  return (
    <div class="loading lesson-loading">
      {problem ? <Refusal problem={problem} /> : <p>{t("loading")}</p>}
      {problem && <AllLessons />}
    </div>
  );
}

function Steps({ lesson }: { lesson: OpenLesson }): VNode {
  const { sheet } = lesson;
  const steps = stepsOf(sheet);
  const [step, setStep] = useState(steps[0]);
  const panel = useRef<HTMLElement>(null);
  // The run would give the answer away.
  const isLocked = sheet.question !== null && workOn(sheet.id).prediction === undefined;
  const goTo = (next: Step): void => {
    setStep(next);
    panel.current?.focus({ preventScroll: true });
    for (const scrolled of [panel.current, window]) scrolled?.scrollTo(0, 0);
  };
  const next = step && steps[steps.indexOf(step) + 1];
  const onward = next ? (
    <button type="button" class="primary onward" onClick={() => goTo(next)}>
      {t(`lesson-onward.${next}`)}
    </button>
  ) : (
    <NextLesson id={sheet.id} />
  );
  return (
    <>
      <section
        ref={panel}
        class="card lesson course-text"
        data-step={step}
        aria-labelledby="lesson-title"
        tabIndex={-1}
      >
        <header>
          <h2 id="lesson-title">
            {sheet.id.startsWith("myth-") && <small>{t("card-claim")}</small>}
            <Prose spans={sheet.title} />
          </h2>
          <IconButton icon="close" label={t("lesson-leave")} onClick={() => openLesson(null)} />
        </header>
        {steps.length > 1 && (
          <nav class="tab-row" aria-label={t("lesson-steps")}>
            {steps.map((name) => (
              <button
                key={name}
                type="button"
                aria-current={name === step && "step"}
                aria-disabled={isLocked && name !== step}
                onClick={() => isLocked || goTo(name)}
              >
                {t(`lesson-step.${name}`)}
              </button>
            ))}
          </nav>
        )}
        {step === "predict" && sheet.question && (
          <Predict sheet={sheet} question={sheet.question} onCommit={() => goTo("watch")} />
        )}
        {step === "watch" && <Watch lesson={lesson} onward={onward} />}
        {step === "challenge" && sheet.challenge && (
          <Challenge lesson={lesson} challenge={sheet.challenge} onward={onward} />
        )}
        {step === "hand-in" && <HandIn lesson={lesson} onward={onward} />}
      </section>
      <div class="workspace lesson-run" inert={isLocked}>
        <Transport full />
        <Stage />
        {!isLocked && <Notices />}
        <div class="past">
          <Charts />
          {selectedTask.value === null ? hasPrinted.value && <Console /> : <Story />}
        </div>
      </div>
    </>
  );
}

function NextLesson({ id }: { id: string }): VNode {
  const next = lessonAfter(id);
  if (!next) return <AllLessons />;
  return (
    <button type="button" class="onward" onClick={() => openLesson({ id: next })}>
      {t("lesson-next")}
    </button>
  );
}

function AllLessons(): VNode {
  return (
    <button
      type="button"
      class="onward"
      onClick={() => {
        courseTab.value = "lessons";
      }}
    >
      {t("lesson-all")}
    </button>
  );
}
