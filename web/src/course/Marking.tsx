/** Runs a class's answers against the teacher's copy of the lesson. */

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { askCourse } from "../engine/course";
import type { Mark, Sheet } from "../engine/types";
import { answerLinks, type LessonSource, lessonSource, ownLesson } from "../state/course";
import { lasting } from "../state/entry";
import { language } from "../text/language";
import { t } from "../text/translate";
import { readText } from "../ui/read-text";
import { save } from "../ui/save";
import { explain, Refusal, useAsked } from "./asked";
import { LESSON_GROUPS, lessonTitles, textOf } from "./catalogue";
import { formatReading, plainText } from "./Prose";
import { FilePicker } from "./Sharing";

const IDS = Object.values(LESSON_GROUPS).flat();

// These outlive the dialog, so that closing it by mistake loses nothing.
const chosen = signal<LessonSource | null>(null);
const files = signal<Record<string, string>>({});
const links = lasting("mark-links", "");

// A teacher may open one student's link after another in the same tab.
answerLinks.subscribe((opened) => {
  for (const link of opened) {
    if (!links.peek().includes(link)) links.value = `${link}\n${links.peek()}`;
  }
  if (opened.length > 0) answerLinks.value = [];
});

async function addAnswers(picked: File[]): Promise<void> {
  for (const file of picked) {
    const text = (await readText(file)) ?? "";
    // A whole class may well have saved its files under one name.
    let name = file.name;
    while (Object.hasOwn(files.value, name) && files.value[name] !== text) name += "′";
    files.value = { ...files.value, [name]: text };
  }
}

/** Anywhere on the page, since the browser would otherwise open the file in its place. */
function useDroppedFiles(): void {
  useEffect(() => {
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") void addAnswers([...event.dataTransfer.files]);
    };
    const listening = new AbortController();
    addEventListener("dragover", take, { signal: listening.signal });
    addEventListener("drop", take, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

function startAgain(): void {
  chosen.value = null;
  files.value = {};
  links.value = "";
}

export function Marking(): VNode {
  const pasted = links.value.trim() ? [[t("mark-links"), links.value]] : [];
  const sources = JSON.stringify([...Object.entries(files.value), ...pasted]);
  const count = Object.keys(files.value).length + pasted.length;
  const answered = useAsked(() => askCourse("lessonAnswered", sources), [sources]).value;
  const ofCourse = IDS.find((id) => id === answered);
  // A teacher's own copy, if it is open, may have kept the id of one of the course's.
  const open = lessonSource.value;
  const isOwn = open !== null && !("id" in open);
  const own = ownLesson.value?.id === answered ? ownLesson.value?.source : null;
  const source = chosen.value ?? own ?? (ofCourse && !isOwn ? { id: ofCourse } : open);
  useDroppedFiles();
  const names = new Map(useAsked(lessonTitles, []).value);
  const { value, problem } = useAsked(async () => {
    if (!source) return null;
    const text = await textOf(source);
    const sheet = await askCourse("lessonSheet", text, language);
    return { text, sheet, marks: await askCourse("mark", text, sources, language) };
  }, [JSON.stringify(source), sources]);
  const saveCsv = async (): Promise<void> => {
    if (!value) return;
    const problems = JSON.stringify(
      value.marks.map((it) => (it.problem ? explain(it.problem) : "")),
    );
    const csv = await askCourse("marksAsCsv", value.text, sources, language, problems);
    // The mark tells a spreadsheet that names are in UTF-8.
    save(`${value.sheet.id}.csv`, new Blob(["\uFEFF", csv], { type: "text/csv" }));
  };
  return (
    <div class="marking">
      <div class="button-row">
        <label>
          {t("mark-lesson")}
          <select
            value={source && "id" in source ? source.id : ""}
            onChange={({ currentTarget }) => {
              chosen.value = { id: currentTarget.value };
            }}
          >
            <option value="" disabled>
              {value && source && !("id" in source)
                ? plainText(value.sheet.title)
                : t("mark-choose")}
            </option>
            {IDS.map((id) => (
              <option key={id} value={id}>
                {names.get(id) ?? id}
              </option>
            ))}
          </select>
        </label>
        <FilePicker
          label={t("mark-own-lesson")}
          onPick={async ([file]) => {
            if (file) chosen.value = { text: (await readText(file)) ?? "" };
          }}
        />
      </div>
      <label>
        {t("mark-links")}
        <textarea
          rows={3}
          wrap="off"
          value={links.value}
          onInput={({ currentTarget }) => {
            links.value = currentTarget.value;
          }}
        />
      </label>
      <div class="button-row">
        <FilePicker label={t("mark-add-files")} multiple onPick={addAnswers} />
        {value && value.marks.length > 0 && (
          <button type="button" class="primary" onClick={saveCsv}>
            {t("mark-save-csv")}
          </button>
        )}
        {count > 0 && (
          <button type="button" onClick={startAgain}>
            {t("mark-clear")}
          </button>
        )}
      </div>
      {count > 0 && !source && answered !== undefined && (
        <p class="refusal">
          {answered ? t("mark-needs-copy", { id: answered }) : t("problem-not-an-answer")}
        </p>
      )}
      <Refusal problem={problem} />
      {value && value.marks.length > 0 && <Marks {...value} />}
    </div>
  );
}

function Marks({ sheet, marks }: { sheet: Sheet; marks: Mark[] }): VNode {
  const labels = [
    ...(sheet.challenge?.goals ?? []).map((goal) => plainText(goal.label)),
    t("goal-lost"),
  ];
  const misses = ({ judgement }: Mark): string[] =>
    (judgement ? [...judgement.goals, judgement.lost] : []).flatMap(({ isMet, found }, index) =>
      isMet ? [] : [`${labels[index]}: ${formatReading(found)}`],
    );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, also by keyboard
    <section class="marks" aria-label={t("course-tab.mark")} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {["name", "prediction", "challenge", "settings", "explanation"].map((column) => (
              <th key={column}>{t(`mark-column.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {marks.map((mark, index) => (
            <tr key={index}>
              <th scope="row">{mark.name || mark.source}</th>
              <td data-met={mark.predictedRight}>
                {mark.predictedRight !== null &&
                  t(mark.predictedRight ? "mark-right" : "mark-wrong")}
              </td>
              <td data-met={mark.judgement?.passed}>
                {mark.judgement && t(mark.judgement.passed ? "mark-passed" : "mark-missed")}
                <small>{mark.problem ? explain(mark.problem) : misses(mark).join("; ")}</small>
              </td>
              <td>{mark.settings}</td>
              <td>{mark.explanation}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
