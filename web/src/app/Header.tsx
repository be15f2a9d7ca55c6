import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { compareIsOpen } from "../state/compare";
import { courseTab, lessonSource } from "../state/course";
import { address, reloadAt } from "../state/entry";
import { oneColumn, roomy, upright } from "../state/screen";
import {
  fullView,
  galleryIsOpen,
  importIsOpen,
  lectureIsOpen,
  shareIsOpen,
  sizingIsOpen,
  toggleView,
} from "../state/view";
import { LANGUAGES, language } from "../text/language";
import { t } from "../text/translate";
import { onDemand } from "../ui/onDemand";
import "./header.css";
import logo from "./logo.svg";

const Gallery = onDemand(async () => (await import("../builder/Gallery")).Gallery, "templates");
const Sizing = onDemand(async () => (await import("../sizing/Sizing")).Sizing, "sizing");
const Course = onDemand(async () => (await import("../course/Course")).Course, "course");
const Share = onDemand(async () => (await import("../share/Share")).Share, "share", "templates");
const Compare = onDemand(
  async () => (await import("../compare/Compare")).Compare,
  "compare",
  "spring-code",
);

export function Header(): VNode {
  const inPlayground = lessonSource.value === null;
  const tools = (
    <>
      {inPlayground && <Tools />}
      <button type="button" onClick={opener(shareIsOpen)}>
        {t("share-open")}
      </button>
      {!upright.value && <LectureButton />}
      <LanguageChoice />
    </>
  );
  return (
    <header class="masthead">
      <img src={logo} alt="" width={24} height={24} />
      <h1>{t("product-name")}</h1>
      <p>{t("tagline")}</p>
      <button
        type="button"
        onClick={() => {
          courseTab.value = "lessons";
        }}
      >
        {t("course-open")}
      </button>
      {inPlayground && !oneColumn.value && <ImportButton />}
      {roomy.value || !inPlayground ? tools : <Menu>{tools}</Menu>}
      {inPlayground && (
        <button type="button" onClick={toggleView}>
          {t(fullView.value ? "show-less" : "show-everything")}
        </button>
      )}
      {courseTab.value && <Course />}
      {galleryIsOpen.value && <Gallery />}
      {compareIsOpen.value && <Compare />}
      {sizingIsOpen.value && <Sizing />}
      {shareIsOpen.value && <Share />}
    </header>
  );
}

/** A dialog that opens closes it. */
function Menu({ children }: { children: VNode }): VNode {
  return (
    <>
      <button type="button" popovertarget="menu">
        {t("menu-open")}
      </button>
      <div id="menu" class="menu" popover="auto">
        {children}
      </div>
    </>
  );
}

const opener = (isOpen: Signal<boolean>) => (): void => {
  isOpen.value = true;
};

function Tools(): VNode {
  return (
    <>
      {oneColumn.value && <ImportButton />}
      <button type="button" onClick={opener(galleryIsOpen)}>
        {t("templates-open")}
      </button>
      <button type="button" title={t("compare-open.hint")} onClick={opener(compareIsOpen)}>
        {t("compare-open")}
      </button>
      <button type="button" onClick={opener(sizingIsOpen)}>
        {t("sizing-open")}
      </button>
    </>
  );
}

function LectureButton(): VNode {
  const open = (): void => {
    lectureIsOpen.value = true;
    // A frame may not be allowed the whole screen. The lecture then fills the frame.
    if (document.fullscreenEnabled) void document.documentElement.requestFullscreen();
  };
  return (
    <button type="button" title={t("lecture-open.hint")} onClick={open}>
      {t("lecture-open")}
    </button>
  );
}

function ImportButton(): VNode {
  return (
    <button
      id="import-open"
      type="button"
      popovertarget="menu"
      popovertargetaction="hide"
      aria-expanded={importIsOpen.value}
      onClick={() => {
        importIsOpen.value = !importIsOpen.value;
      }}
    >
      {t("import-open")}
    </button>
  );
}

function LanguageChoice(): VNode {
  return (
    <select
      aria-label={t("language")}
      value={language}
      onChange={(event) => {
        const translated = new URL(address.peek());
        translated.searchParams.set("lang", event.currentTarget.value);
        reloadAt(translated);
      }}
    >
      {Object.entries(LANGUAGES).map(([code, name]) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  );
}
