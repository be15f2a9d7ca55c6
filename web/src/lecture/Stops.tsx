/** Pausing the run at the first event of a kind. */

import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { frame, send } from "../state/playground";
import { t } from "../text/translate";

const STOPS = ["queued", "extra-thread", "rejection", "timeout"] as const;

/** It is remembered for the next lecture, but holds only during one. */
const chosen = signal<(typeof STOPS)[number] | null>(null);
const stoppedAt = computed(() => frame.value?.transport.stoppedAt);

export function StopChoice(): VNode {
  const stopAt = chosen.value;
  useEffect(() => {
    void send({ stopAt });
    return () => void send({ stopAt: null });
  }, [stopAt]);
  return (
    <label>
      {t("lecture-stop")}
      <select
        value={stopAt ?? ""}
        onChange={({ currentTarget }) => {
          chosen.value = STOPS.find((stop) => stop === currentTarget.value) ?? null;
        }}
      >
        <option value="">{t("lecture-stop.end")}</option>
        {STOPS.map((stop) => (
          <option key={stop} value={stop}>
            {t(`lecture-stop.${stop}`)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Stopped(): VNode {
  const stop = stoppedAt.value;
  return (
    <span role="status">
      {stop && <strong class="pill state">{t(`lecture-stopped.${stop}`)}</strong>}
    </span>
  );
}
