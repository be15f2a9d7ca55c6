import type { ComponentChildren, VNode } from "preact";
import type { Fallback, Finding } from "../engine/types";
import { hasLocks, isFramed } from "../state/embedding";
import { failure, frame, refusal, send } from "../state/playground";
import { distinct } from "../state/signals";
import { fullView } from "../state/view";
import { describeCoded, describeProblem } from "../text/format";
import { t } from "../text/translate";
import { Icon } from "../ui/Icon";
import { onDemand } from "../ui/onDemand";
import "./notices.css";
import { OwnTabLink } from "./OwnTabLink";

const Advice = onDemand(async () => (await import("../advice/Advice")).Advice, "advice");

const reported = distinct(() => ({
  findings: (frame.value?.findings ?? []).filter(isWorthItsRoom).filter((it) => !hasRemedy(it)),
  hasAdvice: Boolean(
    frame.value?.advice.length || frame.value?.followed || frame.value?.findings.some(hasRemedy),
  ),
  fallback: frame.value?.transport.fallback,
  isReplay: frame.value?.transport.replaysLiveRun,
  limit: frame.value?.transport.limit,
}));

/** It is then shown with the advice, which has the buttons. */
function hasRemedy({ code }: Finding): boolean {
  return code === "max-unreachable" && !hasLocks;
}

/** Each idle pool keeps the JVM alive, but to name the first is enough. */
function isWorthItsRoom({ code }: Finding, index: number, all: Finding[]): boolean {
  return code !== "keeps-jvm-alive" || all[index - 1]?.code !== code;
}

function gravestFirst(a: Finding, b: Finding): number {
  return Number("threads" in b) - Number("threads" in a);
}

/** A finding is the same one while its counts rise. */
function subjectOf(finding: Finding): string {
  return Object.values(finding)
    .filter((value) => typeof value === "string")
    .join();
}

/** Whatever deserves attention beyond the latest step, the gravest first. */
export function Notices({ advises = !hasLocks }: { advises?: boolean }): VNode {
  const { findings, hasAdvice, fallback, isReplay, limit } = reported.value;
  const refused = refusal.value;
  const stopped = failure.value;
  return (
    <div class="notices" aria-live="polite">
      {stopped && (
        <Notice grave>
          <p role="alert">
            <strong>{t(`failure-${stopped.cause}`)}</strong> {t(`failure-${stopped.cause}.remedy`)}
            <samp>{stopped.detail}</samp>
          </p>
          <button type="button" class="primary" onClick={() => send("reset")}>
            {t("reset")}
          </button>
        </Notice>
      )}
      {refused && !refused.ofSetting && (
        <Notice grave>
          <p>{describeProblem(refused.problem)}</p>
        </Notice>
      )}
      {limit && (
        <Notice grave>
          <p>{describeProblem(limit)}</p>
        </Notice>
      )}
      {findings.toSorted(gravestFirst).map((finding) => (
        <FindingNotice key={subjectOf(finding)} finding={finding} />
      ))}
      {/* Its buttons would change what a teacher or a lesson has fixed. */}
      {hasAdvice && advises && <Advice />}
      {fallback && <FallbackNotice fallback={fallback} />}
      {isReplay && (
        <Notice>
          <p>{t("replay-of-live")}</p>
        </Notice>
      )}
    </div>
  );
}

function Notice({ grave, children }: { grave?: boolean; children: ComponentChildren }): VNode {
  return (
    <div class={grave ? "notice grave" : "notice"}>
      <Icon name="alert" />
      {children}
    </div>
  );
}

function FallbackNotice({ fallback }: { fallback: Fallback }): VNode {
  const needsOwnTab = isFramed && fallback === "no-shared-memory";
  return (
    <Notice>
      <p>
        {t(needsOwnTab ? "fallback-in-frame" : `fallback-${fallback}`)}{" "}
        {needsOwnTab && <OwnTabLink>{t("fallback-in-frame.link")}</OwnTabLink>}
      </p>
    </Notice>
  );
}

function FindingNotice({ finding }: { finding: Finding }): VNode {
  return (
    <Notice grave={"threads" in finding}>
      {/* It is spoken as it appears, and not again for each new count. */}
      <div data-finding={finding.code} aria-live="off">
        <p>{describeCoded("finding", finding)}</p>
        {/* The full view draws them. */}
        {"threads" in finding && !fullView.value && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, also by keyboard
          <ul aria-label={t("who-waits")} tabIndex={0}>
            {finding.waits.map((waiter, index) => (
              <li key={index}>{describeCoded("wait", waiter)}</li>
            ))}
          </ul>
        )}
      </div>
    </Notice>
  );
}
