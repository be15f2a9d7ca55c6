import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Story as TaskStory } from "../engine/types";
import { frame, selectedTask, selectTask, send } from "../state/playground";
import { distinct } from "../state/signals";
import { describeCall } from "../text/purpose";
import { t } from "../text/translate";
import { Chip } from "../ui/Chip";
import { IconButton } from "../ui/Icon";
import { LineText } from "./LineText";

const story = distinct(() => frame.value?.story ?? null);

/** Moves the keyboard to the story, once it has been drawn. */
export function focusStory(): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(".story")?.focus());
}

function close(): void {
  selectTask(null);
  document.querySelector<HTMLElement>(".threads [role=listbox]")?.focus();
}

export function Story(): VNode {
  const card = useRef<HTMLElement>(null);
  const number = selectedTask.value ?? 1;
  const told = story.value;
  const isTold = told !== null;
  // On a phone, it opens below the first screen.
  useEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
  }, [isTold]);
  return (
    <section
      ref={card}
      class="card story"
      tabIndex={-1}
      aria-labelledby="story-title"
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <div class="card-head">
        {told && <Chip kind={told.kind} wasted={told.wasted} />}
        <h2 id="story-title">{t("story-title", { task: String(told?.number ?? number) })}</h2>
        <p class="note">
          {told &&
            t(told.purpose.name ? "story-origin" : "story-origin.unnamed", {
              name: told.purpose.name,
              call: describeCall(told.purpose, told.api),
            })}
        </p>
        <IconButton
          icon="previous"
          label={t("story-previous")}
          disabled={number === 1}
          onClick={() => selectTask(number - 1)}
        />
        <IconButton
          icon="next"
          label={t("story-next")}
          disabled={!told}
          onClick={() => selectTask(number + 1)}
        />
        <IconButton icon="close" label={t("story-close")} onClick={close} />
      </div>
      {told ? <Chapters story={told} /> : <p class="placeholder">{t("story-not-yet")}</p>}
    </section>
  );
}

function Chapters({ story: told }: { story: TaskStory }): VNode {
  const { outcome, started, future, wasted, cancellable, number } = told;
  const state = outcome ?? (started ? "running" : "queued");
  const list = useRef<HTMLOListElement>(null);
  // The latest step is the one that explains the states beside it.
  useEffect(() => {
    const latest = list.current?.querySelector<HTMLElement>("li:last-child");
    list.current?.scrollTo(0, latest?.offsetTop ?? 0);
  }, [number, told.lines.length]);
  return (
    <div class="chapters">
      <div class="states">
        <dl>
          <div data-state={future}>
            <dt>{t("future-state")}</dt>
            <dd>{t(`future-state.${future}`)}</dd>
          </div>
          <div data-state={state}>
            <dt>{t("task-state")}</dt>
            <dd>{t(`task-state.${state}`)}</dd>
          </div>
        </dl>
        {cancellable && (
          <div class="java-buttons">
            {[false, true].map((interrupt) => (
              <button
                key={interrupt}
                type="button"
                onClick={() => {
                  send({ cancel: { task: number, interrupt } });
                  // These buttons are about to go.
                  focusStory();
                }}
              >
                {t("cancel", { interrupt: String(interrupt) })}
              </button>
            ))}
          </div>
        )}
        {told.isAbridged && <p class="note">{t("story-abridged")}</p>}
        {wasted && <p class="wasted">{t("story-wasted", { state })}</p>}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, also by keyboard */}
      <ol ref={list} class="lines" tabIndex={0} aria-labelledby="story-title">
        {told.lines.map((line) => (
          <li key={`${line.id} ${line.what.code}`}>
            <LineText line={line} />
          </li>
        ))}
      </ol>
    </div>
  );
}
