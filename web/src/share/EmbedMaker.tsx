/** Choose what to embed, see it as students will, and copy one `<iframe>`. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAsked } from "../course/asked";
import { lessonTitles } from "../course/catalogue";
import { makeFrame, USUAL_HEIGHT } from "../embed/frame";
import { TEMPLATE_GROUPS } from "../engine/types";
import { bareAddress, lessonSource } from "../state/course";
import { EMBED_PANELS, type EmbedPanel, USUAL_PANELS } from "../state/embedding";
import { LANGUAGES, language } from "../text/language";
import { t } from "../text/translate";
import { CopyBox } from "../ui/CopyBox";
import { Preview, type Seen } from "./Preview";
import { PublicAddress } from "./PublicAddress";
import { published } from "./public-address";
import { Tick } from "./Tick";

interface Choices {
  /** `template=NAME` or `lesson=ID`. Empty for what is on show. */
  content: string;
  panels: readonly EmbedPanel[];
  isFull: boolean;
  locks: readonly string[];
  /** Empty for each student's own. */
  lang: string;
}

const FIRST_CHOICES: Choices = {
  content: "",
  panels: USUAL_PANELS,
  isFull: false,
  locks: [],
  lang: "",
};

/** What a link says of the run itself. The view is the teacher's to choose here. */
const RUN_KEYS = ["speed", "executor", "clicks", "run", "lesson"];

const isLesson = ({ content }: Choices): boolean =>
  content ? content.startsWith("lesson=") : lessonSource.value !== null;

function addressFor(choices: Choices, onShow: URL): URL {
  const { content, panels, isFull, locks, lang } = choices;
  const lesson = onShow.searchParams.get("lesson");
  const query = [
    "embed=1",
    content || (lesson && `lesson=${encodeURIComponent(lesson)}`),
    lang && `lang=${lang}`,
  ];
  if (!isLesson(choices)) {
    const shown = EMBED_PANELS.filter((panel) => panels.includes(panel)).join();
    query.push(
      isFull ? "view=full" : "",
      shown === USUAL_PANELS.join() ? "" : `panels=${shown}`,
      locks.length > 0 ? `lock=${locks}` : "",
    );
  }
  const place = [...new URLSearchParams(content ? "" : onShow.hash.slice(1))];
  const fragment = new URLSearchParams(place.filter(([key]) => RUN_KEYS.includes(key)));
  const address = new URL(`?${query.filter(Boolean).join("&")}`, bareAddress());
  address.hash = String(fragment);
  return address;
}

function toggled<T>(list: readonly T[], item: T, isIn: boolean): T[] {
  return isIn ? [...list, item] : list.filter((other) => other !== item);
}

export function EmbedMaker({ onShow }: { onShow: URL }): VNode {
  const [choices, setChoices] = useState(FIRST_CHOICES);
  const [seen, setSeen] = useState<Seen>({ height: USUAL_HEIGHT, settings: [] });
  const choose = (choice: Partial<Choices>): void => setChoices({ ...choices, ...choice });
  const address = published(addressFor(choices, onShow));
  const code =
    address && makeFrame({ address, title: t("embed-title"), height: seen.height }).outerHTML;
  return (
    <div class="embed-maker">
      <div class="share-form">
        <ContentChoice onChange={(content) => choose({ content, locks: [] })} />
        {!isLesson(choices) && (
          <fieldset>
            <legend>{t("embed-panels")}</legend>
            {EMBED_PANELS.map((panel) => (
              <Tick
                key={panel}
                checked={choices.panels.includes(panel)}
                onChange={(isIn) => {
                  const panels = toggled(choices.panels, panel, isIn);
                  choose({ panels: panels.length > 0 ? panels : ["stage"] });
                }}
              >
                {t(`embed-panels.${panel}`)}
              </Tick>
            ))}
            <Tick checked={choices.isFull} onChange={(isFull) => choose({ isFull })}>
              {t("embed-panels.full")}
            </Tick>
          </fieldset>
        )}
        {!isLesson(choices) && seen.settings.length > 0 && (
          <fieldset>
            <legend>{t("embed-locks")}</legend>
            {seen.settings.map(([name, label]) => (
              <Tick
                key={name}
                checked={choices.locks.includes(name)}
                onChange={(isIn) => choose({ locks: toggled(choices.locks, name, isIn) })}
              >
                {label}
              </Tick>
            ))}
          </fieldset>
        )}
        <label class="choice">
          {t("language")}
          <select onChange={(event) => choose({ lang: event.currentTarget.value })}>
            <option value="">{t("embed-own-language")}</option>
            {Object.entries(LANGUAGES).map(([code, name]) => (
              <option key={code} value={code} lang={code}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <PublicAddress />
        <CopyBox label={t("embed-code")} text={code ?? ""} action={t("embed-code.copy")} rows={3} />
      </div>
      <Preview
        address={addressFor({ ...choices, lang: choices.lang || language }, onShow)}
        seen={seen}
        onSeen={setSeen}
      />
    </div>
  );
}

function ContentChoice({ onChange }: { onChange: (content: string) => void }): VNode {
  const { value: lessons = [] } = useAsked(lessonTitles, []);
  return (
    <label class="choice">
      {t("embed-content")}
      <select onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">
          {t(lessonSource.value ? "embed-content.lesson" : "embed-content.scenario")}
        </option>
        <optgroup label={t("course-open")}>
          {lessons.map(([id, title]) => (
            <option key={id} value={`lesson=${id}`}>
              {title}
            </option>
          ))}
        </optgroup>
        {TEMPLATE_GROUPS.map(([group, names]) => (
          <optgroup key={group} label={t(`template-group.${group}`)}>
            {names.map((name) => (
              <option key={name} value={`template=${name}`}>
                {t(`template-${name}`)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
