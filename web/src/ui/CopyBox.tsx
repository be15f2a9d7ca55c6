import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../text/translate";
import "./copy-box.css";

interface CopyBoxProps {
  label: string;
  text: string;
  /** The words on the button. */
  action: string;
  rows?: number;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** The text is always on show, since a frame may not be allowed the clipboard. */
export function CopyBox({ label, text, action, rows = 1, children }: CopyBoxProps): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copying, setCopying] = useState({ text: "", message: "" });
  const copy = async (): Promise<void> => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopying({ text, message: t("copy-done") });
    } catch {
      setCopying({ text, message: t("copy-yourself") });
    }
  };
  return (
    <div class="copy-box">
      <label>
        {label}
        <textarea
          ref={box}
          readOnly
          rows={rows}
          value={text}
          onFocus={() => box.current?.select()}
        />
      </label>
      <button type="button" class="primary" aria-disabled={!text} onClick={() => text && copy()}>
        {action}
      </button>
      {children}
      <span role="status">{copying.text === text && copying.message}</span>
    </div>
  );
}
