import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ConsoleLine } from "../engine/types";
import { consoleIsOpen, hasInsights } from "../state/insight";
import { slowFrame } from "../state/pace";
import { oneColumn } from "../state/screen";
import { distinct } from "../state/signals";
import { t } from "../text/translate";
import { useSize } from "../ui/useSize";
import "./console.css";

/** In pixels. A reader who has scrolled up by more than this is left in peace. */
const NEAR_END = 24;

const lines = distinct(() => slowFrame.value?.console ?? []);
const hasMdc = distinct(() =>
  slowFrame.value?.shared?.variables.some(({ kind }) => kind === "mdc"),
);

/** What the program prints, as it would at work. */
export function Console(): VNode {
  const [card, { height }] = useSize<HTMLElement>();
  const list = useRef<HTMLOListElement>(null);
  const followsEnd = useRef(true);
  const printed = lines.value;
  useLayoutEffect(() => {
    if (followsEnd.current) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [printed, height]);
  const earlier = (printed[0]?.number ?? 1) - 1;
  return (
    <section ref={card} class="card console" aria-labelledby="console-title">
      <div class="card-head">
        <h2 id="console-title">{t("console-title")}</h2>
        <p class="note">{earlier > 0 && t("console-earlier", { count: earlier })}</p>
        {!hasInsights.value && !oneColumn.value && <BackToHistory />}
      </div>
      {printed.length === 0 ? (
        <p class="placeholder">{t("console-empty")}</p>
      ) : (
        <ol
          ref={list}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, also by keyboard
          tabIndex={0}
          aria-labelledby="console-title"
          onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
            followsEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
          }}
        >
          {printed.map((line) => (
            <Printed key={line.number} line={line} />
          ))}
        </ol>
      )}
    </section>
  );
}

function BackToHistory(): VNode {
  const button = useRef<HTMLButtonElement>(null);
  // The button that opened the console has gone with the history.
  useLayoutEffect(() => button.current?.focus(), []);
  return (
    <button
      ref={button}
      type="button"
      onClick={() => {
        consoleIsOpen.value = false;
        requestAnimationFrame(() =>
          document.querySelector<HTMLElement>(".history button")?.focus(),
        );
      }}
    >
      {t("history-title")}
    </button>
  );
}

function Printed({ line }: { line: ConsoleLine }): VNode {
  const { printer, thread, thrown } = line;
  const trace = thrown.map((exception, depth) => {
    if (depth > 0) return t("print-cause", { exception });
    return printer === "uncaught" ? t("print-uncaught", { thread, exception }) : exception;
  });
  return (
    <li>
      {printer !== "uncaught" && <LogLine line={line} />}
      {trace.map((text, depth) => (
        <samp key={depth} class="thrown">
          {text}
          <span class="frames">{t("print-frames")}</span>
        </samp>
      ))}
    </li>
  );
}

function LogLine({ line }: { line: ConsoleLine }): VNode {
  const { printer, atMs, thread, task, text, trace } = line;
  const args = { task: task || t("print-unnamed"), text, hasText: String(text !== "") };
  const head = t("print-head", {
    time: new Date(atMs).toISOString().slice("1970-01-01T".length, -"Z".length),
    level: t(`print-${printer}.level`),
    thread,
    logger: t(`print-${printer}.logger`, args),
  });
  return (
    <samp>
      <span class="log-head">{head}</span>{" "}
      {printer === "log" && hasMdc.value && (
        <span class="trace" data-missing={trace === null || undefined}>
          {t("print-trace", { trace: trace === null ? "" : String(trace + 1) })}{" "}
        </span>
      )}
      {t(`print-${printer}`, args)}
    </samp>
  );
}
