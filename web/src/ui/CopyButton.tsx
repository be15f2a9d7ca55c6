import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text/translate";

/** It says how it went, since a frame on another site may not be allowed the clipboard. */
export function CopyButton({ text }: { text: string }): VNode {
  const [latest, setLatest] = useState({ text: "", message: "copy" });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setLatest({ text, message: "copy.done" });
    } catch {
      setLatest({ text, message: "copy.refused" });
    }
  };
  return (
    <button type="button" aria-live="polite" onClick={copy}>
      {t(latest.text === text ? latest.message : "copy")}
    </button>
  );
}
