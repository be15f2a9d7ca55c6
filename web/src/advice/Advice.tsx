import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Command, Concern, Followed } from "../engine/types";
import { engine, frame, look, selectTask, send } from "../state/playground";
import { distinct } from "../state/signals";
import { describeCoded, formatLimit } from "../text/format";
import { language } from "../text/language";
import { t } from "../text/translate";
import { Icon, IconButton } from "../ui/Icon";
import { RemedyCard } from "./RemedyCard";

const state = distinct(() => ({
  findings: (frame.value?.findings ?? []).filter((finding) => finding.code === "max-unreachable"),
  advice: frame.value?.advice ?? [],
  followed: frame.value?.followed ?? null,
}));

/** The revision of the scenario whose note of a fix has been dismissed. */
const dismissed = signal<number | null>(null);

/** A pressed button leaves the page, so the keyboard's focus goes to what replaces it. */
let wantsFocus = false;

function act(command: Command, { executor }: Concern): void {
  wantsFocus = true;
  selectTask(null);
  look({ executor });
  send(command);
}

const demonstrate = ({ code, executor }: Concern): void =>
  act({ demonstrate: { code, executor } }, { code, executor });

const fix = ({ code, executor }: Concern): void =>
  act({ fix: { code, executor } }, { code, executor });

/** A finding is always on show. Advice may not concern the load at hand, so it is folded away. */
export function Advice(): VNode {
  const { findings, advice, followed } = state.value;
  const isFollowed = ({ code, executor }: Concern): boolean =>
    code === followed?.concern.code && executor === followed.concern.executor;
  const showsFollowed = followed && dismissed.value !== engine().revision.value;
  // One thing at a time.
  const [open, folded] = followed?.isDemonstrated ? [[], []] : [findings, advice];
  const topics = new Set(folded.map(({ code }) => t(`remedy-${code}`)));
  return (
    <>
      {showsFollowed && (
        <Progress followed={followed} applies={[...findings, ...advice].some(isFollowed)} />
      )}
      {open.map((finding) => (
        <div key={finding.executor} class="notice" data-finding={finding.code}>
          <Icon name="alert" />
          <Offer concern={finding} text={describeCoded("finding", finding)} />
        </div>
      ))}
      {folded.length > 0 && (
        <details class="advice">
          <summary>
            {t("advice-summary", {
              topics: new Intl.ListFormat(language, { type: "unit" }).format(topics),
            })}
          </summary>
          <ul>
            {folded.map((piece) => (
              <li key={`${piece.code} ${piece.executor}`} data-advice={piece.code}>
                <Offer concern={piece} text={describeCoded("advice", piece)} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function Offer({ concern, text }: { concern: Concern; text: string }): VNode {
  return (
    <RemedyCard
      onDemonstrate={() => demonstrate(concern)}
      onFix={() => fix(concern)}
      fixHint={t(`remedy-${concern.code}.fix`)}
    >
      {text}
    </RemedyCard>
  );
}

function Progress({ followed, applies }: { followed: Followed; applies: boolean }): VNode {
  const { concern, isFixed, isDemonstrated, max, queue } = followed;
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (wantsFocus) notice.current?.focus({ preventScroll: true });
    wantsFocus = false;
  }, [followed]);

  const args = { ...concern, max: formatLimit(max), queue: formatLimit(queue) };
  const stage = applies ? "watch" : "fixed";
  const dismiss = (): void => {
    dismissed.value = engine().revision.value;
  };
  const more = isDemonstrated ? (
    <button type="button" onClick={() => send("endDemonstration")}>
      {t("advice-return")}
    </button>
  ) : (
    <>
      <button type="button" onClick={() => send("undo")}>
        {t("undo")}
      </button>
      <IconButton icon="close" label={t("advice-dismiss")} onClick={dismiss} />
    </>
  );
  return (
    <div ref={notice} class="notice followed" tabIndex={-1}>
      <Icon name={applies ? "alert" : "check"} />
      <RemedyCard
        onFix={applies && !isFixed ? () => fix(concern) : undefined}
        fixHint={t(`remedy-${concern.code}.fix`)}
        more={more}
      >
        {applies !== isFixed ? (
          <>
            <strong>{t(`advice-${stage}`)}</strong> {t(`remedy-${concern.code}.${stage}`, args)}
          </>
        ) : (
          t(applies ? "advice-left" : "advice-gone")
        )}
      </RemedyCard>
    </div>
  );
}
