/** What a link says besides its scenario: the view, and the instant on show. */

import { type Link, TEMPLATE_GROUPS } from "../engine/types";
import { compareIsOpen, compareQuestion, QUESTIONS } from "./compare";
import { chosenInsight, consoleIsOpen, followedRequest, insights } from "./insight";
import { executor, frame, look, selectedTask, selectTask, send } from "./playground";
import { closeUp } from "./stage";
import { codeIsOpen, fullView, PANELS, panel, template } from "./view";

/** Each key goes in the fragment, unless its value is null. */
export type Place = Record<string, string | number | null>;

const MOST_WHOLE = 2 ** 32 - 1;

export function viewOnShow(): Place {
  const { clock = null, speed = 1, replaysLiveRun } = frame.value?.transport ?? {};
  return {
    clock: replaysLiveRun ? "live" : clock,
    speed: speed === 1 ? null : speed,
    view: fullView.value ? "full" : "simple",
    tab: panel.value === "pool" ? null : panel.value,
    from: template.value,
    executor: closeUp.value ? (executor.value ?? null) : null,
    task: selectedTask.value,
    insight: chosenInsight.value,
    request: followedRequest.value,
    console: consoleIsOpen.value ? 1 : null,
    code: codeIsOpen.value ? 1 : null,
    compare: compareIsOpen.value ? compareQuestion.value : null,
  };
}

export function instantOnShow(): Place {
  const { phase = "empty", nowMs = 0, beat = null } = frame.value?.transport ?? {};
  return phase === "empty" || phase === "ready" ? { at: null, beat: null } : { at: nowMs, beat };
}

/** Links come from strangers, so a value that makes no sense counts as left out. */
export class PlaceReader {
  constructor(private readonly fragment: URLSearchParams) {}

  link(scenario: string): Link {
    return {
      scenario,
      clicks: this.whole("clicks") ?? 0,
      clock: this.oneOf("clock", ["live", "simulated"]),
      atMs: this.number("at"),
      beat: this.whole("beat"),
    };
  }

  /** Once the scenario is open, since some views follow from it. */
  async restoreView(): Promise<void> {
    const view = this.oneOf("view", ["simple", "full"]);
    if (view) fullView.value = view === "full";
    panel.value = this.oneOf("tab", PANELS) ?? "pool";
    template.value = this.oneOf(
      "from",
      TEMPLATE_GROUPS.flatMap(([, names]) => names),
    );
    const executor = this.oneOf("executor", frame.peek()?.executors ?? []);
    closeUp.value = executor !== null;
    look({ executor });
    selectTask(this.whole("task"));
    chosenInsight.value = this.oneOf("insight", insights.peek());
    followedRequest.value = this.whole("request");
    consoleIsOpen.value = this.fragment.has("console");
    codeIsOpen.value = this.fragment.has("code");
    const question = this.oneOf("compare", QUESTIONS);
    compareQuestion.value = question ?? compareQuestion.peek();
    compareIsOpen.value = question !== null;
    await send({ speed: this.number("speed") || 1 });
  }

  private oneOf<T extends string>(key: string, choices: readonly T[]): T | null {
    return choices.find((choice) => choice === this.fragment.get(key)) ?? null;
  }

  private number(key: string): number | null {
    const value = Number(this.fragment.get(key) || Number.NaN);
    return value >= 0 && Number.isFinite(value) ? value : null;
  }

  private whole(key: string): number | null {
    const value = this.number(key);
    return value !== null && Number.isInteger(value) && value <= MOST_WHOLE ? value : null;
  }
}
