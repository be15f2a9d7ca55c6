import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { askCourse } from "../engine/course";
import { publicSite } from "../share/public-address";
import { t } from "../text/translate";
import { save } from "../ui/save";
import { Refusal, useAsked } from "./asked";

interface SharingProps {
  /** What it is called in the link's fragment. */
  kind: "answer" | "lesson";
  text: string;
  fileName: string;
}

/** The link is always on show, since a frame may be allowed neither the clipboard nor downloads. */
export function Sharing({ kind, text, fileName }: SharingProps): VNode {
  const { value: packed, problem } = useAsked(() => askCourse("pack", text), [text]);
  // It names no language, since its reader may have another.
  const site = publicSite.value ?? location.origin + location.pathname;
  const link = packed ? `${site}#${kind}=${packed}` : "";
  const box = useRef<HTMLInputElement>(null);
  const [copying, setCopying] = useState({ link: "", message: "" });
  const copy = async (): Promise<void> => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopying({ link, message: t("sharing-copied") });
    } catch {
      setCopying({ link, message: t("sharing-copy-yourself") });
    }
  };
  return (
    <div class="sharing">
      <Refusal problem={problem} />
      <label>
        {t("sharing-link")}
        <input ref={box} type="text" readOnly value={link} onFocus={() => box.current?.select()} />
      </label>
      <button type="button" class="primary" onClick={copy}>
        {t("sharing-copy")}
      </button>
      <button type="button" onClick={() => save(fileName, new Blob([text]))}>
        {t("sharing-save")}
      </button>
      <span role="status">{copying.link === link && copying.message}</span>
    </div>
  );
}

interface FilePickerProps {
  label: string;
  multiple?: boolean;
  onPick: (files: File[]) => void;
}

export function FilePicker({ label, multiple = false, onPick }: FilePickerProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ currentTarget }) => {
          onPick([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}
