import type { VNode } from "preact";
import type { Stage, Verdict } from "../engine/types";
import { narration } from "../state/pace";
import { UNBOUNDED } from "../state/playground";
import { t } from "../text/translate";

/** Each has a message, `rule-NAME`, and ends the call with one of these verdicts. */
const RULES = {
  forked: ["forked"],
  parallelism: ["core-thread", "handed-off"],
  starved: ["queued"],
  bypassed: ["own-thread"],
  "new-thread": ["own-thread"],
  "below-limit": ["own-thread"],
  throttled: ["throttled"],
  refused: ["rejected"],
} satisfies Record<string, Verdict[]>;

function rulesOf({ settings, bypassed }: Stage): (keyof typeof RULES)[] {
  if (bypassed) return ["bypassed"];
  if (settings.kind === "fork-join") return ["forked", "parallelism", "starved"];
  if (settings.max === UNBOUNDED) return ["new-thread"];
  return ["below-limit", settings.rejectsAtLimit ? "refused" : "throttled"];
}

/** What an executor that is no `ThreadPoolExecutor` does with a new task, in order. */
export function Rules({ stage }: { stage: Stage }): VNode {
  const line = narration.value.sentence;
  const isOurs = line?.executor === stage.executor;
  const verdict = isOurs && line.what.code === "decided" ? line.what.verdict : null;
  const { core, max } = stage.settings;
  return (
    <ol class="rules">
      {rulesOf(stage).map((rule, index) => (
        <li
          key={rule}
          class="gate"
          data-deciding={RULES[rule].some((its) => its === verdict) || undefined}
        >
          <span class="gate-number">{index + 1}</span>
          <strong>{t(`rule-${rule}`, { core, max })}</strong>
          <span class="gate-answer">{t(`rule-${rule}.then`)}</span>
        </li>
      ))}
    </ol>
  );
}
