import type { VNode } from "preact";
import { TEMPLATE_GROUPS } from "../engine/types";
import { leaveScenario, openScenario } from "../state/address";
import { compareIsOpen, compareQuestion } from "../state/compare";
import { send } from "../state/playground";
import { fullView, galleryIsOpen, panel } from "../state/view";
import { t } from "../text/translate";
import { Dialog } from "../ui/Dialog";
import "./gallery.css";

/** This one is about the answer that Compare gives. */
const COMPARED = "three-models";

async function open(name: string): Promise<void> {
  leaveScenario();
  if (!(await openScenario({ template: name }))) return;
  fullView.value = true;
  panel.value = "build";
  await send("play");
  if (name !== COMPARED) return;
  compareQuestion.value = "models";
  compareIsOpen.value = true;
}

function goTo(group: string): void {
  const section = document.getElementById(`gallery-${group}`);
  section?.scrollIntoView();
  section?.querySelector("button")?.focus({ preventScroll: true });
}

function close(): void {
  galleryIsOpen.value = false;
}

export function Gallery(): VNode {
  return (
    <Dialog
      class="gallery"
      title={t("templates")}
      head={<p>{t("templates.hint")}</p>}
      closeLabel={t("templates.close")}
      onClose={close}
    >
      <nav aria-label={t("templates.groups")}>
        {TEMPLATE_GROUPS.map(([group]) => (
          <button key={group} type="button" onClick={() => goTo(group)}>
            {t(`template-group.${group}`)}
          </button>
        ))}
      </nav>
      <div class="gallery-groups">
        {TEMPLATE_GROUPS.map(([group, names]) => (
          <section key={group} id={`gallery-${group}`}>
            <h3>{t(`template-group.${group}`)}</h3>
            {names.map((name) => (
              <button
                key={name}
                type="button"
                onClick={() => {
                  close();
                  open(name);
                }}
              >
                <strong>{t(`template-${name}`)}</strong>
                <span>{t(`template-${name}.shows`)}</span>
              </button>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
