import type { VNode } from "preact";
import { consoleIsOpen, hasInsights, printedLines } from "../state/insight";
import { history } from "../state/pace";
import { selectTask } from "../state/playground";
import { oneColumn } from "../state/screen";
import { t } from "../text/translate";
import { Chip } from "../ui/Chip";
import { moveFocus } from "../ui/keys";
import { LineText } from "./LineText";
import { focusStory } from "./Story";

export function History(): VNode {
  const lines = history.value;
  const firstWithTask = lines.find((line) => line.task !== null);
  return (
    <section class="card history" aria-labelledby="history-title">
      <div class="card-head">
        <h2 id="history-title">{t("history-title")}</h2>
        {firstWithTask && <p class="note">{t("history-hint")}</p>}
        {printedLines.value > 0 && !hasInsights.value && !oneColumn.value && (
          <button
            type="button"
            onClick={() => {
              consoleIsOpen.value = true;
            }}
          >
            {t("console-open", { count: printedLines.value })}
          </button>
        )}
      </div>
      {lines.length === 0 ? (
        <p class="placeholder">{t("history-empty")}</p>
      ) : (
        <ol
          class="lines"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, also by keyboard
          tabIndex={0}
          aria-labelledby="history-title"
          onKeyDown={(event) => moveFocus(event, event.currentTarget)}
        >
          {lines.map((line) => (
            <li key={line.id}>
              <LineText line={line} />
              {line.task !== null && line.kind && (
                <button
                  type="button"
                  tabIndex={line === firstWithTask ? 0 : -1}
                  aria-label={t("story-open", { task: String(line.task) })}
                  onClick={() => {
                    selectTask(line.task);
                    focusStory();
                  }}
                >
                  <Chip kind={line.kind} number={line.task} />
                </button>
              )}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
