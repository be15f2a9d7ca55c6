import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Listing, Notation } from "../engine/types";
import { isEmbed } from "../state/embedding";
import { executor } from "../state/playground";
import { useAnswer } from "../state/useAnswer";
import { codeIsOpen } from "../state/view";
import { describeProblem } from "../text/format";
import { language } from "../text/language";
import { t } from "../text/translate";
import { CopyButton } from "../ui/CopyButton";
import { IconButton } from "../ui/Icon";
import { Tabs } from "../ui/Tabs";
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
  const listings: Listing[] = JSON.parse(answer?.text || "[]");
  const listing = listings.find(
    (it) => it.executor === executor.value && it.notation === notation.value,
  );
  const text = listing?.text;
  return (
    <section class="card code-panel" aria-label={t("code-panel")}>
      <div class="card-head">
        <Tabs
          class="tabs"
          label={t("code-panel.notations")}
          prefix="code-notation."
          names={NOTATIONS}
          open={notation.value}
          onOpen={(name) => {
            notation.value = name;
          }}
        />
        {text && <CopyButton text={text} />}
        {!isEmbed && <IconButton icon="close" label={t("code-panel.close")} onClick={close} />}
      </div>
      <div
        class="listing"
        role="tabpanel"
        aria-labelledby={`code-notation.${notation.value}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: long code scrolls, also by keyboard
        tabIndex={0}
      >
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
