import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type ChartSpec, chartsFor } from "../charts/specs";
import type { RunFile } from "../engine/types";
import { chartsRequests } from "../state/insight";
import { clock, engine, executor, failure, frame, settings } from "../state/playground";
import { downloadsAreOpen } from "../state/view";
import { describeProblem } from "../text/format";
import { t } from "../text/translate";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { save } from "../ui/save";
import "./downloads.css";
import { drawPicture } from "./picture";

const FILES: Record<RunFile, { name: string; type: string }> = {
  tasks: { name: "tasks.csv", type: "text/csv" },
  series: { name: "series.csv", type: "text/csv" },
  report: { name: "report.json", type: "application/json" },
  trace: { name: "trace.json", type: "application/json" },
};

/** Resolves to the reason, if it cannot. */
async function saveFile(file: RunFile): Promise<string | null> {
  const { problem, text } = await engine().ask({ download: file });
  if (problem) return describeProblem(problem);
  if (failure.value) return t(`failure-${failure.value.cause}`);
  const { name, type } = FILES[file];
  save(`poolscope-${name}`, new Blob([text], { type }));
  return null;
}

async function savePicture(name: string, specs: ChartSpec[]): Promise<null> {
  if (frame.value) save(`poolscope-${name}.png`, await drawPicture(specs, frame.value));
  return null;
}

export function Downloads(): VNode {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const charts = chartsFor(settings.value?.kind ?? "pool", true, chartsRequests.value);
  const attempt = (write: () => Promise<string | null>) => async (): Promise<void> => {
    if (busy) return;
    setBusy(true);
    setRefusal(null);
    setRefusal(await write().finally(() => setBusy(false)));
  };
  return (
    <Dialog
      class="downloads"
      title={t("downloads-open")}
      closeLabel={t("downloads-close")}
      onClose={() => {
        downloadsAreOpen.value = false;
      }}
    >
      <h3>{t("downloads-data")}</h3>
      <p class="note">{t(`downloads-data.${clock.value}`)}</p>
      <div class="downloads-files">
        {(Object.keys(FILES) as RunFile[]).map((file) => (
          <button key={file} type="button" onClick={attempt(() => saveFile(file))}>
            <strong>{t(`download-${file}`)}</strong>
            <span>{t(`download-${file}.hint`)}</span>
          </button>
        ))}
      </div>
      {executor.value !== undefined && (
        <>
          <h3>{t("downloads-pictures")}</h3>
          <p class="note">{t("downloads-pictures.hint", { executor: executor.value })}</p>
          <div class="downloads-pictures">
            <button type="button" onClick={attempt(() => savePicture("charts", charts))}>
              <Icon name="download" />
              {t("download-all-charts")}
            </button>
            {charts.map((spec) => (
              <button
                key={spec.name}
                type="button"
                onClick={attempt(() => savePicture(spec.name, [spec]))}
              >
                <Icon name="download" />
                {t(spec.name)}
              </button>
            ))}
          </div>
        </>
      )}
      <p class={refusal ? "refusal" : "note"} role="status">
        {busy ? t("downloads-writing") : refusal}
      </p>
    </Dialog>
  );
}
