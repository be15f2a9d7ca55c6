import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { loadMessages, t } from "../text/translate";

/**
 * A component that is fetched when it is first shown, to keep the first screen small. Its styles
 * come with it, and so do the messages of the `parts` named.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  ...parts: string[]
): (props: Props) => VNode | null {
  const state = signal<{ Loaded: ComponentType<Props> } | "failed" | null>(null);
  const fetchCode = async (): Promise<void> => {
    state.value = await Promise.all([load(), ...parts.map(loadMessages)]).then(
      ([Loaded]) => ({ Loaded }),
      () => "failed" as const,
    );
  };
  return (props) => {
    useEffect(() => {
      if (!state.peek() || state.peek() === "failed") void fetchCode();
    }, []);
    const now = state.value;
    if (now !== "failed") return now && <now.Loaded {...props} />;
    return (
      <div class="refusal missing-part" role="alert">
        {t("problem-no-tools")}{" "}
        <button type="button" onClick={fetchCode}>
          {t("try-again")}
        </button>
      </div>
    );
  };
}
