import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { chartsRequests } from "../state/insight";
import { slowFrame } from "../state/pace";
import { settings } from "../state/playground";
import { cursorMs, fullView } from "../state/view";
import { TableButton } from "../table/TableButton";
import { formatClock } from "../text/format";
import { t } from "../text/translate";
import { indexAfterKey } from "../ui/keys";
import { palette } from "../ui/palette";
import { useSize } from "../ui/useSize";
import "./charts.css";
import { Plot } from "./plot";
import { type ChartSpec, chartsFor, type Lines, nameOf, type Trace, valuesAt } from "./specs";
import { tabulate } from "./table";

const kind = computed(() => settings.value?.kind ?? "pool");
const specs = computed(() => chartsFor(kind.value, fullView.value, chartsRequests.value));

export function Charts(): VNode {
  const frame = slowFrame.value;
  return (
    <div class="charts">
      {specs.value.map((spec) => {
        const series = spec.ofRequests ? frame?.requestSeries : frame?.series;
        return series && <Chart key={spec.name} spec={spec} series={series} />;
      })}
    </div>
  );
}

export function Chart<Field extends string>(props: {
  spec: ChartSpec<Field>;
  series: Lines<Field>;
  zoom?: number;
}): VNode {
  const { spec, series, zoom } = props;
  const [frame, size] = useSize<HTMLDivElement>();
  const [plot, setPlot] = useState<Plot<Field> | null>(null);
  const id = useId();
  const colours = palette.value;
  useLayoutEffect(() => {
    if (!frame.current) return;
    const created = new Plot(frame.current, spec, colours, zoom);
    setPlot(created);
    return () => created.destroy();
  }, [frame, spec, colours, zoom]);
  useLayoutEffect(() => plot?.resize(size), [plot, size]);
  useLayoutEffect(() => plot?.show(series), [plot, series]);

  // The legend gives the values at the cursor, or else the latest ones.
  const latestMs = series.atMs.at(-1) ?? 0;
  const pointed = cursorMs.value !== null;
  const atMs = Math.min(Math.max(cursorMs.value ?? latestMs, 0), latestMs);
  const index = series.atMs.findLastIndex((ms) => ms <= atMs);
  const values = valuesAt(spec, series, index);
  const readings = spec.traces.map((trace, line) => ({
    trace,
    name: nameOf(trace),
    text: values[line],
  }));

  const point = (event: PointerEvent): void => {
    cursorMs.value = plot?.msAt(event.clientX) ?? null;
  };
  const release = (): void => {
    cursorMs.value = null;
  };
  return (
    <section class="card chart" data-chart={spec.name} aria-labelledby={id}>
      <div class="card-head">
        <h2 id={id}>{t(spec.name)}</h2>
        {!pointed && series.upsets.length > 0 && spec === specs.value[0] && (
          <p class="note">{t("chart-upset")}</p>
        )}
        {pointed && <p class="note cursor-time">{t("chart-at", { time: formatClock(atMs) })}</p>}
        <TableButton of={t(spec.name)} tabulate={() => tabulate(spec, series)} />
      </div>
      <ul class="key">
        {readings.map(({ trace, name, text }) => (
          <li key={trace.field} data-trace={trace.field}>
            <Sample trace={trace} />
            {name} <b>{text}</b>
          </li>
        ))}
      </ul>
      <div
        ref={frame}
        class="plot"
        role="slider"
        tabIndex={0}
        aria-label={t("chart-cursor", { chart: t(spec.name) })}
        aria-valuemin={0}
        aria-valuemax={Math.round(latestMs)}
        aria-valuenow={Math.round(atMs)}
        aria-valuetext={t("chart-reading", {
          time: formatClock(atMs),
          values: readings.map(({ name, text }) => `${name} ${text}`).join(", "),
        })}
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={(event) => event.pointerType === "mouse" && release()}
        // A reading that ran on with the clock would be spoken without end.
        onFocus={() => {
          cursorMs.value ??= latestMs;
        }}
        onBlur={release}
        onKeyDown={(event) => {
          const next = indexAfterKey(event, index, series.atMs.length);
          if (next !== null) cursorMs.value = series.atMs[next] ?? null;
        }}
      >
        <span
          class="cursor"
          hidden={!pointed}
          style={{ left: `${pointed ? plot?.xOf(atMs) : 0}px` }}
        />
      </div>
    </section>
  );
}

export function Sample({ trace }: { trace: Trace<string> }): VNode {
  const { colour, width, dash, filled } = trace;
  return (
    <svg viewBox="0 0 16 10" aria-hidden="true" style={{ color: `var(--${colour})` }}>
      {filled && <rect y="2" width="16" height="8" fill="currentColor" opacity="0.25" />}
      <path
        d={filled ? "M0 2h16" : "M0 5h16"}
        stroke="currentColor"
        stroke-width={width}
        stroke-dasharray={dash?.join(" ")}
      />
    </svg>
  );
}
