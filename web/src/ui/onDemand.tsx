import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../text/translate";

/** A component whose code is fetched when it is first shown, to keep the first screen small. */
export function onDemand(load: () => Promise<ComponentType>): () => VNode | null {
  const state = signal<{ Loaded: ComponentType } | "failed" | null>(null);
  const fetchCode = async (): Promise<void> => {
    state.value = await load().then(
      (Loaded) => ({ Loaded }),
      () => "failed" as const,
    );
  };
  return () => {
    useEffect(() => void fetchCode(), []);
    const now = state.value;
    if (now === "failed") return <p class="refusal">{t("problem-no-tools")}</p>;
    return now && <now.Loaded />;
  };
}
