/** A code for the room's phones. It is drawn here, so no other site sees the link. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { renderSVG } from "uqr";
import { Refusal, useAsked } from "../course/asked";
import { linkTo } from "../course/carrying";
import { publicSite, published } from "../share/public-address";
import { lessonSource } from "../state/course";
import { engine } from "../state/playground";
import { t } from "../text/translate";
import { CopyBox } from "../ui/CopyBox";

/** What the largest QR code holds. An address is ASCII, so these are its characters too. */
const MOST_BYTES = 2953;
/** From here on, a code is over 100 squares wide. */
const DENSE_BYTES = 930;
/** The blank margin that the standard asks for, in squares. */
const QUIET_ZONE = 4;

const TARGETS = ["scenario", "lesson"] as const;

export function QrCode(): VNode {
  const lesson = lessonSource.value;
  const [target, setTarget] = useState<(typeof TARGETS)[number]>(lesson ? "lesson" : "scenario");
  const { value: address, problem } = useAsked(
    () => linkTo(target === "lesson" ? lesson : null),
    [target, engine().revision.value],
  );
  const href = address ? (published(address) ?? address).href : "";
  const fits = href.length <= MOST_BYTES;
  return (
    <section class="card lecture-qr" aria-labelledby="qr-title">
      {address && fits && <img src={pictureOf(href)} alt={t("lecture-qr")} />}
      <div>
        <h2 id="qr-title">{t(fits ? `qr-title.${target}` : "qr-title.too-long")}</h2>
        <Refusal problem={problem} />
        {!fits && <p role="alert">{t("qr-too-long", { length: href.length, most: MOST_BYTES })}</p>}
        {fits && href.length >= DENSE_BYTES && <p>{t("qr-dense")}</p>}
        {!publicSite.value && <p>{t("qr-own-computer", { host: location.hostname })}</p>}
        {lesson && (
          <fieldset class="switch" aria-label={t("qr-target")}>
            {TARGETS.map((name) => (
              <button
                key={name}
                type="button"
                aria-pressed={name === target}
                onClick={() => setTarget(name)}
              >
                {t(`qr-target.${name}`)}
              </button>
            ))}
          </fieldset>
        )}
        <CopyBox label={t("qr-link")} text={href} action={t("copy")} rows={2} />
      </div>
    </section>
  );
}

function pictureOf(link: string): string {
  const svg = renderSVG(link, { ecc: "L", boostEcc: true, border: QUIET_ZONE });
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
