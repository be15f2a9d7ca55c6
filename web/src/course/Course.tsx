/** The course's front door: its lessons and cards, and the teacher's tools. */

import type { FunctionComponent, VNode } from "preact";
import { useState } from "preact/hooks";
import { askCourse } from "../engine/course";
import type { Problem } from "../engine/types";
import { addressOf, type CourseTab, courseTab, openLesson } from "../state/course";
import { language } from "../text/language";
import { t } from "../text/translate";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { readText } from "../ui/read-text";
import { save } from "../ui/save";
import { explain, Refusal, useAsked } from "./asked";
import { CARD_GROUPS, LESSON_GROUPS, titleOf } from "./catalogue";
import "./course.css";
import { ExerciseMaker } from "./ExerciseMaker";
import { Marking } from "./Marking";
import { Prose } from "./Prose";
import { eraseProgress, importProgress, progress, workOn } from "./progress";
import { FilePicker } from "./Sharing";

const TABS: Record<CourseTab, FunctionComponent> = {
  lessons: Lessons,
  cards: () => <Contents groups={CARD_GROUPS} />,
  make: ExerciseMaker,
  mark: Marking,
};

export function Course(): VNode {
  const tab = courseTab.value ?? "lessons";
  const Body = TABS[tab];
  return (
    <Dialog
      class="course course-text"
      title={t("course-title")}
      closeLabel={t("course-close")}
      onClose={() => {
        courseTab.value = null;
      }}
    >
      <nav class="tab-row" aria-label={t("course-title")}>
        {(Object.keys(TABS) as CourseTab[]).map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === tab}
            onClick={() => {
              courseTab.value = name;
            }}
          >
            {t(`course-tab.${name}`)}
          </button>
        ))}
      </nav>
      <div class="course-body">
        <p class="about">{t(`course-about.${tab}`)}</p>
        <Body />
      </div>
    </Dialog>
  );
}

function Lessons(): VNode {
  const [status, setStatus] = useState("");
  const [problem, setProblem] = useState<Problem | null>(null);
  // A file of another kind is refused here, where the right one can be chosen.
  const openText = async (text: string): Promise<void> => {
    await askCourse("lessonTitle", text, language);
    openLesson({ text });
  };
  const erase = (): void => {
    const isSure = status === "progress-erase-sure";
    if (isSure) eraseProgress();
    setStatus(isSure ? "progress-erased" : "progress-erase-sure");
  };
  const exportProgress = (): void =>
    save("poolscope-progress.json", new Blob([JSON.stringify(progress.value)]));
  const withText = (use: (text: string) => void) => async (files: File[]) => {
    if (files[0]) use((await readText(files[0])) ?? "");
  };
  return (
    <>
      <Contents groups={LESSON_GROUPS} />
      <div class="button-row">
        <FilePicker
          label={t("course-open-file")}
          onPick={withText((text) => openText(text).catch(setProblem))}
        />
        <button type="button" onClick={exportProgress}>
          {t("progress-export")}
        </button>
        <FilePicker
          label={t("progress-import")}
          onPick={withText((text) =>
            setStatus(importProgress(text) ? "progress-imported" : "progress-refused"),
          )}
        />
        <button type="button" onClick={erase}>
          {t("progress-erase")}
        </button>
        <span role="status">{status && t(status)}</span>
      </div>
      <Refusal problem={problem} />
    </>
  );
}

function Contents({ groups }: { groups: Record<string, string[]> }): VNode {
  return (
    <div class={groups === LESSON_GROUPS ? "contents numbered" : "contents"}>
      {Object.entries(groups).map(([group, ids]) => (
        <section key={group}>
          <h3>{t(`course-group.${group}`)}</h3>
          <ul>
            {ids.map((id) => (
              <Entry key={id} id={id} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function useTitle(id: string): VNode | string {
  const { value, problem } = useAsked(() => titleOf(id), [id]);
  if (problem) return explain(problem);
  return value ? <Prose spans={value} still /> : "…";
}

/** A real link, so that a teacher can copy it. */
function Entry({ id }: { id: string }): VNode {
  return (
    <li>
      <a
        href={addressOf({ id }).href}
        onClick={(event) => {
          if (event.ctrlKey || event.metaKey || event.shiftKey) return;
          event.preventDefault();
          openLesson({ id });
        }}
      >
        <span>{useTitle(id)}</span>
        {workOn(id).passed && (
          <span class="passed">
            <Icon name="check" />
            <span class="unseen">{t("mark-passed")}</span>
          </span>
        )}
      </a>
    </li>
  );
}
