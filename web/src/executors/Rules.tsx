import type { VNode } from "preact";
import type { Stage, Verdict, What } from "../engine/types";
import { narration } from "../state/pace";
import { frame, UNBOUNDED } from "../state/playground";
import { formatLimit } from "../text/format";
import { t } from "../text/translate";

/** Each has a message, `rule-NAME`, and explains these verdicts or steps. */
const RULES = {
  forked: ["forked"],
  parallelism: ["core-thread", "handed-off"],
  starved: ["queued"],
  bypassed: ["own-thread"],
  "new-thread": ["own-thread"],
  "below-limit": ["own-thread"],
  throttled: ["throttled"],
  refused: ["rejected"],
  "new-virtual": ["own-thread"],
  pooled: ["core-thread", "handed-off", "queued", "extra-thread", "rejected"],
  unmount: ["unmounted"],
  pin: ["held-carrier"],
  deal: ["core-thread", "handed-off", "queued"],
  await: ["unmounted"],
  block: ["held-carrier"],
  "elastic-idle": ["handed-off"],
  "elastic-grow": ["extra-thread"],
  "elastic-queue": ["queued", "rejected"],
} satisfies Record<string, (Verdict | What["code"])[]>;

function rulesOf({ settings, bypassed }: Stage): (keyof typeof RULES)[] {
  if (bypassed) return ["bypassed"];
  if (settings.kind === "fork-join") return ["forked", "parallelism", "starved"];
  if (settings.kind === "event-loop") return ["deal", "await", "block"];
  if (settings.kind === "bounded-elastic") return ["elastic-idle", "elastic-grow", "elastic-queue"];
  if (settings.kind === "pool") return ["pooled", "unmount", "pin"];
  if (settings.kind === "virtual") {
    return [settings.max === UNBOUNDED ? "new-virtual" : "below-limit", "unmount", "pin"];
  }
  if (settings.max === UNBOUNDED) return ["new-thread"];
  return ["below-limit", settings.rejectsAtLimit ? "refused" : "throttled"];
}

/** What an executor that is no `ThreadPoolExecutor` does with a new task, in order. */
export function Rules({ stage }: { stage: Stage }): VNode {
  const line = narration.value.sentence;
  const what = line?.executor === stage.executor ? line.what : null;
  const step = what?.code === "decided" ? what.verdict : what?.code;
  const { core, max } = stage.settings;
  const args = { core, max: formatLimit(max), jdk: frame.peek()?.platform.jdk ?? 0 };
  return (
    <ol class="rules">
      {rulesOf(stage).map((rule, index) => (
        <li
          key={rule}
          class="gate"
          data-deciding={RULES[rule].some((its) => its === step) || undefined}
        >
          <span class="gate-number">{index + 1}</span>
          <strong>{t(`rule-${rule}`, args)}</strong>
          <span class="gate-answer">{t(`rule-${rule}.then`, args)}</span>
        </li>
      ))}
    </ol>
  );
}
