import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { narration } from "../state/pace";
import { lastCommandAt } from "../state/playground";
import { language } from "../text/language";
import { sentenceFor } from "../text/sentence";

/** About 200 words a minute. A Korean letter is a whole syllable. */
const MS_A_LETTER = language === "ko" ? 110 : 55;
/** A click's answer may take a few frames to settle. */
const SETTLING_MS = 250;

const words = computed(() => {
  const line = narration.value.sentence;
  const sentence = line && sentenceFor(line);
  return sentence ? `${sentence.what} ${sentence.why}` : "";
});

/**
 * The sentence again, for screen readers. They queue what they are given, so each sentence waits
 * until the one before has been spoken, and those in between are left to the history. Only the
 * student's own action cuts in.
 */
export function Narrator(): VNode {
  const [spoken, setSpoken] = useState("");
  const last = useRef({ from: 0, until: 0 });
  const isBehind = words.value !== spoken;
  const commandAt = lastCommandAt.value;
  useEffect(() => {
    if (!isBehind) return;
    const dueAt = commandAt > last.current.from ? 0 : last.current.until;
    const speak = (): void => {
      const [text, from] = [words.peek(), performance.now()];
      last.current = { from, until: from + text.length * MS_A_LETTER };
      setSpoken(text);
    };
    const timer = setTimeout(speak, Math.max(dueAt - performance.now(), SETTLING_MS));
    return () => clearTimeout(timer);
  }, [isBehind, spoken, commandAt]);
  return (
    <p class="unseen" role="status">
      {spoken}
    </p>
  );
}
