import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Listing, Notation } from "../engine/types";
import { isEmbed } from "../state/embedding";
import { executor } from "../state/playground";
import { useAnswer } from "../state/useAnswer";
import { codeIsOpen } from "../state/view";
import { describeProblem } from "../text/format";
import { language } from "../text/language";
import { t } from "../text/translate";
import { IconButton } from "../ui/Icon";
import { moveFocus } from "../ui/keys";
import "./code-panel.css";

const NOTATIONS: Notation[] = ["jdk", "bean", "yaml", "properties", "xml"];

const notation = signal<Notation>("jdk");

function close(): void {
  codeIsOpen.value = false;
  document.getElementById("code-open")?.focus();
}

/** The executor on the stage, as an application would configure it. */
export function CodePanel(): VNode {
  const answer = useAnswer("listings");
  const [copied, setCopied] = useState<string | null>(null);
  const listings: Listing[] = JSON.parse(answer?.text || "[]");
  const listing = listings.find(
    (it) => it.executor === executor.value && it.notation === notation.value,
  );
  const text = listing?.text;
  return (
    <section class="card code-panel" aria-label={t("code-panel")}>
      <div class="card-head">
        <div
          class="tabs"
          role="tablist"
          aria-label={t("code-panel.notations")}
          onKeyDown={(event) => moveFocus(event, event.currentTarget)?.click()}
        >
          {NOTATIONS.map((name) => (
            <button
              key={name}
              id={`code-${name}`}
              type="button"
              role="tab"
              aria-selected={name === notation.value}
              tabIndex={name === notation.value ? 0 : -1}
              onClick={() => {
                notation.value = name;
              }}
            >
              {t(`code-notation.${name}`)}
            </button>
          ))}
        </div>
        {text && (
          <button
            type="button"
            onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(text))}
          >
            {t(copied === text ? "code-panel.copied" : "code-panel.copy")}
          </button>
        )}
        {!isEmbed && <IconButton icon="close" label={t("code-panel.close")} onClick={close} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long code scrolls, also by keyboard */}
      <div class="listing" role="tabpanel" aria-labelledby={`code-${notation.value}`} tabIndex={0}>
        {answer?.problem && <p class="refusal">{describeProblem(answer.problem)}</p>}
        {listing && !text && <p class="placeholder">{t("code-panel.no-such-kind")}</p>}
        {text && <pre>{text}</pre>}
      </div>
      {listing && listing.leftOut.length > 0 && <LeftOut keys={listing.leftOut} />}
    </section>
  );
}

function LeftOut({ keys }: { keys: string[] }): VNode {
  const names = keys.map((key) => t(`setting-name.${key}`).toLowerCase());
  const settings = new Intl.ListFormat(language).format(names);
  return <p class="left-out">{t("code-panel.left-out", { settings })}</p>;
}
