/** A lesson in place of the playground's controls: predict, watch, a challenge, hand in. */

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { askCourse, stopCourse } from "../engine/course";
import type { Sheet } from "../engine/types";
import {
  courseTab,
  type LessonSource,
  lessonSource,
  openLesson,
  ownLesson,
  settledLesson,
} from "../state/course";
import { isEmbed } from "../state/embedding";
import { kept } from "../state/entry";
import { send } from "../state/playground";
import { useSimpleView } from "../state/useSimpleView";
import { lectureIsOpen } from "../state/view";
import { language } from "../text/language";
import { t } from "../text/translate";
import { IconButton } from "../ui/Icon";
import { explain, Refusal, useAsked } from "./asked";
import { Challenge } from "./Challenge";
import { offerOwnTab, takeCarriedWork } from "./carrying";
import { lessonAfter, textOf } from "./catalogue";
import "./course.css";
import { HandIn } from "./HandIn";
import { LessonRun } from "./LessonRun";
import "./lesson.css";
import { Predict, predictionIn } from "./Predict";
import { Prose } from "./Prose";
import { borrowStage, leaveLesson, type OpenLesson, show, stageExecutor } from "./showing";
import { Watch } from "./Watch";

type Step = "predict" | "watch" | "challenge" | "hand-in";

const [keptStep, keepStep] = kept<Step | null>("lesson-step", null);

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
  if (lessonSource.peek() !== source) return lesson;
  if (!("id" in source)) ownLesson.value = { source, id: lesson.sheet.id };
  scrollTo(0, 0);
  stageExecutor(null);
  takeCarriedWork();
  await Promise.all([
    send({ clock: "simulated" }),
    send({ speed: lesson.sheet.speed }),
    show(lesson, {}),
  ]);
  return lesson;
}

export function LessonView(): VNode | null {
  const source = lessonSource.value;
  useSimpleView();
  useLayoutEffect(borrowStage, []);
  return source && <Opening key={source} source={source} />;
}

function Opening({ source }: { source: LessonSource }): VNode {
  const { value: lesson, problem } = useAsked(() => open(source), []);
  // A stranger's lesson may take long to check, and leaving it is the way to stop that.
  const isOpening = useRef(true);
  isOpening.current = !lesson && !problem;
  useLayoutEffect(() => () => void (isOpening.current && !("id" in source) && stopCourse()), []);
  useEffect(() => {
    if (lesson || problem)
      settledLesson.value = { source, refusal: problem ? explain(problem) : null };
    return lesson && offerOwnTab(lesson);
  }, [lesson, problem]);
  if (lesson) return <Steps lesson={lesson} />;
  return (
    <div class="loading lesson-loading">
      {problem ? <Refusal problem={problem} /> : <p>{t("loading")}</p>}
      {problem && !isEmbed && <AllLessons />}
    </div>
  );
}

function Steps({ lesson }: { lesson: OpenLesson }): VNode {
  const { sheet } = lesson;
  const steps = stepsOf(sheet);
  const step = steps.find((name) => name === keptStep.value) ?? steps[0];
  const panel = useRef<HTMLElement>(null);
  // The run would give the answer away.
  const isLocked = sheet.question !== null && predictionIn(sheet) === undefined;
  const goTo = (next: Step): void => {
    keepStep(next);
    panel.current?.focus({ preventScroll: true });
    for (const scrolled of [panel.current, window]) scrolled?.scrollTo(0, 0);
  };
  const next = step && steps[steps.indexOf(step) + 1];
  const onward = next ? (
    <button type="button" class="primary lesson-onward" onClick={() => goTo(next)}>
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
        hidden={lectureIsOpen.value}
      >
        <header>
          <h2 id="lesson-title">
            {sheet.id.startsWith("myth-") && <small>{t("card-claim")}</small>}
            <Prose spans={sheet.title} />
          </h2>
          {!isEmbed && <IconButton icon="close" label={t("lesson-leave")} onClick={leaveLesson} />}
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
      {!lectureIsOpen.value && <LessonRun isLocked={isLocked} />}
    </>
  );
}

/** An embed is of one lesson. What comes next is for its host to say. */
function NextLesson({ id }: { id: string }): VNode | null {
  if (isEmbed) return null;
  const next = lessonAfter(id);
  if (!next) return <AllLessons />;
  return (
    <button type="button" class="lesson-onward" onClick={() => openLesson({ id: next })}>
      {t("lesson-next")}
    </button>
  );
}

function AllLessons(): VNode {
  return (
    <button
      type="button"
      class="lesson-onward"
      onClick={() => {
        courseTab.value = "lessons";
      }}
    >
      {t("lesson-all")}
    </button>
  );
}
