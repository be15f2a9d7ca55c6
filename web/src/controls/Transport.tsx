import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Clock } from "../engine/types";
import { clock, frame, isPlaying, phase, send } from "../state/playground";
import { downloadsAreOpen, fullView } from "../state/view";
import { formatClock } from "../text/format";
import { t } from "../text/translate";
import { Icon, IconButton } from "../ui/Icon";
import { onDemand } from "../ui/onDemand";
import "./transport.css";

const Downloads = onDemand(
  async () => (await import("../download/Downloads")).Downloads,
  "downloads",
);

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 5, 10, 100];
const CLOCKS: Clock[] = ["live", "simulated"];
/** Enough for a mouse to reach every pixel. The arrow keys move by `KEY_SHARE` of the run. */
const SEEK_STEPS = 1000;
const KEY_SHARE = 0.02;
const KEY_DIRECTIONS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};

const speed = computed(() => frame.value?.transport.speed ?? 1);
const canUndo = computed(() => frame.value?.transport.canUndo ?? false);
const timeText = computed(() => formatClock(frame.value?.transport.nowMs ?? 0));

interface TransportProps {
  full?: boolean;
  /** It has Undo and the downloads, which are for a scenario of one's own. */
  edits?: boolean;
}

export function Transport({ full = fullView.value, edits = full }: TransportProps): VNode {
  const empty = phase.value === "empty";
  return (
    <section class="transport" aria-label={t("transport")}>
      <PlayButton />
      {full && (
        <>
          <IconButton
            icon="back"
            label={t("step-back")}
            disabled={empty}
            onClick={() => send("stepBack")}
          />
          <IconButton
            icon="forward"
            label={t("step-forward")}
            disabled={empty}
            onClick={() => send("stepForward")}
          />
        </>
      )}
      <button type="button" onClick={() => send("reset")}>
        <Icon name="reset" />
        {t("reset")}
      </button>
      {edits && (
        <button
          type="button"
          aria-disabled={!canUndo.value}
          onClick={() => canUndo.value && send("undo")}
        >
          <Icon name="undo" />
          {t("undo")}
        </button>
      )}
      <div class="position">
        {full && <SeekBar />}
        <span class="time">{timeText}</span>
        {full && clock.value === "simulated" && <SpeedChoice />}
        {edits && (
          <IconButton
            icon="download"
            label={t("downloads-open")}
            disabled={empty}
            onClick={() => {
              downloadsAreOpen.value = true;
            }}
          />
        )}
        {downloadsAreOpen.value && <Downloads />}
      </div>
      <ClockSwitch />
    </section>
  );
}

function PlayButton(): VNode {
  const now = phase.value;
  const playing = isPlaying.value;
  const canGoOn = now === "empty" || now === "ready" || now === "paused";
  const label = canGoOn ? "play" : "replay";
  return (
    <button
      type="button"
      class={now === "ready" || now === "paused" ? "play primary" : "play"}
      aria-disabled={now === "empty"}
      onClick={() => now === "empty" || send(playing ? "pause" : "play")}
    >
      <Icon name={playing ? "pause" : "play"} />
      {t(playing ? "pause" : label)}
    </button>
  );
}

let isSeeking = false;
let wantedMs: number | null = null;

/** A seek in a large run takes a while, so of those that a drag makes meanwhile only the last counts. */
async function seekTo(ms: number): Promise<void> {
  wantedMs = ms;
  if (isSeeking) return;
  isSeeking = true;
  while (wantedMs !== null) {
    const atMs = wantedMs;
    wantedMs = null;
    await send({ seek: { atMs } });
  }
  isSeeking = false;
}

function SeekBar(): VNode {
  const { nowMs = 0, extentMs = 0 } = frame.value?.transport ?? {};
  // While the thumb is held, it follows the hand and not the frames, which lag a little.
  const [held, setHeld] = useState<number | null>(null);
  const share = held ?? (extentMs > 0 ? Math.min(nowMs / extentMs, 1) : 0);
  const seek = (to: number): void => {
    void seekTo(Math.min(Math.max(to, 0), 1) * extentMs);
  };
  return (
    <input
      type="range"
      max={SEEK_STEPS}
      value={Math.round(share * SEEK_STEPS)}
      disabled={extentMs === 0}
      style={{ "--filled": share }}
      aria-label={t("seek")}
      aria-valuetext={timeText.value}
      onInput={(event) => {
        const to = event.currentTarget.valueAsNumber / SEEK_STEPS;
        setHeld(to);
        seek(to);
      }}
      onChange={() => setHeld(null)}
      onPointerUp={() => setHeld(null)}
      onKeyDown={(event) => {
        const direction = KEY_DIRECTIONS[event.key];
        if (!direction) return;
        event.preventDefault();
        seek(share + direction * KEY_SHARE);
      }}
    />
  );
}

function SpeedChoice(): VNode {
  // A lesson may set a speed of its own.
  const speeds = [...new Set([...SPEEDS, speed.value])].sort((a, b) => a - b);
  return (
    <select
      aria-label={t("speed")}
      value={speed.value}
      onChange={(event) => send({ speed: Number(event.currentTarget.value) })}
    >
      {speeds.map((times) => (
        <option key={times} value={times}>
          {t("speed.times", { times })}
        </option>
      ))}
    </select>
  );
}

/** Marks the clock that is really in use, whichever was asked for. */
function ClockSwitch(): VNode {
  return (
    <fieldset class="switch" aria-label={t("clock")}>
      {CLOCKS.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={clock.value === name}
          onClick={() => send({ clock: name })}
        >
          {clock.value === name && <Icon name="check" />}
          {t(`clock.${name}`)}
        </button>
      ))}
    </fieldset>
  );
}
