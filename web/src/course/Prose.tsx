/** A lesson's text. A term opens its definition. */

import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Reading, TextSpan } from "../engine/types";
import { formatDuration } from "../text/format";
import { language } from "../text/language";
import { hasMessage, t } from "../text/translate";

const number = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });

export function formatReading(reading: Reading): string {
  if (reading === "nothing") return t("reading-nothing");
  if ("millis" in reading) return formatDuration(reading.millis);
  return "number" in reading ? number.format(reading.number) : reading.text;
}

export function plainText(spans: TextSpan[]): string {
  const texts = spans.map((span) => {
    if ("figure" in span) return formatReading(span.figure);
    if ("term" in span) return span.term.words.replaceAll("`", "");
    return "code" in span ? span.code : span.text;
  });
  return texts.join("");
}

/** Inside a button or a label, `still` keeps terms from being buttons themselves. */
export function Prose({ spans, still }: { spans: TextSpan[]; still?: boolean }): VNode {
  return (
    <>
      {spans.map((span, index) => {
        if ("code" in span) return <code key={index}>{span.code}</code>;
        if ("figure" in span) return <b key={index}>{formatReading(span.figure)}</b>;
        const isDefined = "term" in span && !still && hasMessage(`term-${span.term.term}`);
        return isDefined ? <Term key={index} {...span.term} /> : plainText([span]);
      })}
    </>
  );
}

function Term({ words, term }: { words: string; term: string }): VNode {
  const id = useId();
  return (
    <>
      <button type="button" class="term" popovertarget={id}>
        {words
          .split("`")
          .map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
      </button>
      <span id={id} class="definition" popover="auto">
        <strong>{t(`term-${term}`)}</strong> {t(`term-${term}.means`)}
      </span>
    </>
  );
}
