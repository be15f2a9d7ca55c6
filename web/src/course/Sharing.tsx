import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { askCourse } from "../engine/course";
import { publicSite } from "../share/public-address";
import { t } from "../text/translate";
import { CopyBox } from "../ui/CopyBox";
import { save } from "../ui/save";
import { Refusal, useAsked } from "./asked";

interface SharingProps {
  /** What it is called in the link's fragment. */
  kind: "answer" | "lesson";
  text: string;
  fileName: string;
  /** A newer text is on its way. */
  isStale?: boolean | undefined;
}

export function Sharing({ kind, text, fileName, isStale }: SharingProps): VNode {
  const { value: packed, problem } = useAsked(() => askCourse("pack", text), [text]);
  // It names no language, since its reader may have another.
  const site = publicSite.value ?? location.origin + location.pathname;
  const link = packed ? `${site}#${kind}=${packed}` : "";
  return (
    <div inert={isStale}>
      <Refusal problem={problem} />
      <CopyBox label={t("sharing-link")} text={link} action={t("sharing-copy")} rows={2}>
        <button type="button" onClick={() => save(fileName, new Blob([text]))}>
          {t("sharing-save")}
        </button>
      </CopyBox>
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
