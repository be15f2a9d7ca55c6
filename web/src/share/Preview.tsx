/** The real embed, as wide as a course page's column. */

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { EmbedMessage } from "../embed/messages";
import { t } from "../text/translate";
import { useSize } from "../ui/useSize";

const COLUMN_WIDTH = 800;

/** What only the embed itself can tell. */
export interface Seen {
  height: number;
  /** The name and the label of each one that it shows. */
  settings: [string, string][];
}

function settingsIn(page: Document | null | undefined): Seen["settings"] {
  const fields = [...(page?.querySelectorAll<HTMLElement>(".settings [data-setting]") ?? [])];
  const named = fields.map(
    (field) =>
      [field.dataset.setting ?? "", field.querySelector("label")?.textContent ?? ""] as const,
  );
  return [...new Map(named)];
}

interface PreviewProps {
  address: URL;
  seen: Seen;
  onSeen: (seen: Seen) => void;
}

export function Preview({ address, seen, onSeen }: PreviewProps): VNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [room, { width }] = useSize<HTMLDivElement>();
  const scale = Math.min(width / COLUMN_WIDTH, 1) || 1;
  useEffect(() => {
    const hear = ({ source, data }: MessageEvent<EmbedMessage>): void => {
      if (source !== frame.current?.contentWindow || data.subject !== "lti.frameResize") return;
      onSeen({ height: data.height, settings: settingsIn(frame.current?.contentDocument) });
    };
    addEventListener("message", hear);
    return () => removeEventListener("message", hear);
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a tall preview scrolls, also by keyboard
    <section class="preview" aria-labelledby="preview-title" tabIndex={0}>
      <h3 id="preview-title">{t("embed-preview")}</h3>
      <div ref={room} style={{ height: `${seen.height * scale}px` }}>
        <iframe
          key={address.href}
          ref={frame}
          src={address.href}
          title={t("embed-preview")}
          width={COLUMN_WIDTH}
          height={seen.height}
          style={{ scale: String(scale) }}
        />
      </div>
    </section>
  );
}
