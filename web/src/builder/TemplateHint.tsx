import type { VNode } from "preact";
import { template } from "../state/view";
import { t } from "../text/translate";
import "./template-hint.css";

/** What the template is about, and what to try with it. */
export function TemplateHint(): VNode | null {
  if (!template.value) return null;
  const id = `template-${template.value}`;
  return (
    <div class="template-hint">
      <strong>{t(id)}</strong>
      <p>{t(`${id}.shows`)}</p>
      <p>{t("templates.try", { suggestion: t(`${id}.try`) })}</p>
    </div>
  );
}
