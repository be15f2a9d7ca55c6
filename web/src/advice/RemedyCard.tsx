import type { ComponentChildren, VNode } from "preact";
import { t } from "../text/translate";
import "./advice.css";

interface Props {
  /** What is wrong, in plain words. */
  children: ComponentChildren;
  onDemonstrate?: (() => void) | undefined;
  onFix?: (() => void) | undefined;
  /** What the fix will do. */
  fixHint?: string;
  /** Further buttons. */
  more?: ComponentChildren;
}

/** Something that deserves attention, with a button that shows it and one that fixes it. */
export function RemedyCard({ children, onDemonstrate, onFix, fixHint, more }: Props): VNode {
  return (
    <div class="remedy">
      <p>{children}</p>
      <div class="remedy-buttons">
        {onDemonstrate && (
          <button type="button" title={t("advice-demonstrate.hint")} onClick={onDemonstrate}>
            {t("advice-demonstrate")}
          </button>
        )}
        {onFix && (
          <button type="button" title={fixHint} onClick={onFix}>
            {t("advice-fix")}
          </button>
        )}
        {more}
      </div>
    </div>
  );
}
