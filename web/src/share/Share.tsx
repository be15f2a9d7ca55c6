/** A link to what is on show, or the code that puts it in a course page. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Refusal, useAsked } from "../course/asked";
import { linkTo } from "../course/carrying";
import { lessonSource } from "../state/course";
import { send } from "../state/playground";
import { shareIsOpen } from "../state/view";
import { formatClock } from "../text/format";
import { t } from "../text/translate";
import { CopyBox } from "../ui/CopyBox";
import { Dialog } from "../ui/Dialog";
import { EmbedMaker } from "./EmbedMaker";
import { PublicAddress } from "./PublicAddress";
import { published } from "./public-address";
import "./share.css";
import { Tick } from "./Tick";

const TABS = ["link", "embed"] as const;

async function addressOnShow(): Promise<URL> {
  await send("pause");
  return linkTo(lessonSource.peek());
}

export function Share(): VNode {
  const [tab, setTab] = useState<(typeof TABS)[number]>("link");
  const { value: onShow, problem } = useAsked(addressOnShow, []);
  return (
    <Dialog
      class={`share share-${tab}`}
      title={t("share-open")}
      closeLabel={t("share-close")}
      onClose={() => {
        shareIsOpen.value = false;
      }}
      head={
        <fieldset class="switch" aria-label={t("share-open")}>
          {TABS.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === tab}
              onClick={() => setTab(name)}
            >
              {t(`share-tab.${name}`)}
            </button>
          ))}
        </fieldset>
      }
    >
      <Refusal problem={problem} />
      {onShow && tab === "link" && <LinkMaker onShow={onShow} />}
      {onShow && tab === "embed" && <EmbedMaker onShow={onShow} />}
    </Dialog>
  );
}

function LinkMaker({ onShow }: { onShow: URL }): VNode {
  const [keepsInstant, setKeepsInstant] = useState(true);
  const [link, place] = [new URL(onShow), new URLSearchParams(onShow.hash.slice(1))];
  const atMs = place.get("at");
  if (!keepsInstant) for (const key of ["at", "beat", "task"]) place.delete(key);
  link.hash = String(place);
  return (
    <div class="share-form">
      <p>{t(lessonSource.value ? "share-link.lesson" : "share-link.scenario")}</p>
      {atMs !== null && (
        <Tick checked={keepsInstant} onChange={setKeepsInstant}>
          {t("share-instant", { at: formatClock(Number(atMs)) })}
        </Tick>
      )}
      <PublicAddress />
      <CopyBox
        label={t("share-link")}
        text={(published(link) ?? link).href}
        action={t("share-link.copy")}
        rows={3}
      />
    </div>
  );
}
