import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { Chart } from "../charts/Charts";
import { chartsFor } from "../charts/specs";
import { chartsRequests } from "../state/insight";
import { slowFrame } from "../state/pace";
import { settings } from "../state/playground";
import { t } from "../text/translate";

const kind = computed(() => settings.value?.kind ?? "pool");

/** The simple view's one chart, and then the rest of the full view's. */
const offered = computed(() => {
  const all = [false, true].flatMap((full) => chartsFor(kind.value, full, chartsRequests.value));
  return [...new Map(all.map((spec) => [spec.name, spec])).values()];
});

const chosenName = signal("");
const chosen = computed(
  () => offered.value.find(({ name }) => name === chosenName.value) ?? offered.value[0],
);

export function LectureChart({ zoom }: { zoom: number }): VNode | null {
  const spec = chosen.value;
  const series = spec?.ofRequests ? slowFrame.value?.requestSeries : slowFrame.value?.series;
  return spec && series ? <Chart spec={spec} series={series} zoom={zoom} /> : null;
}

export function ChartChoice(): VNode {
  return (
    <select
      aria-label={t("lecture-chart")}
      value={chosen.value?.name}
      onChange={({ currentTarget }) => {
        chosenName.value = currentTarget.value;
      }}
    >
      {offered.value.map(({ name }) => (
        <option key={name} value={name}>
          {t(name)}
        </option>
      ))}
    </select>
  );
}
