import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { TEMPLATE_GROUPS } from "../engine/types";
import { leaveScenario, openScenario } from "../state/address";
import { compareIsOpen, compareQuestion } from "../state/compare";
import { send } from "../state/playground";
import { fullView, galleryIsOpen, panel } from "../state/view";
import { t } from "../text/translate";
import { IconButton } from "../ui/Icon";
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

export function Gallery(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="gallery"
      aria-labelledby="gallery-title"
      onClose={() => {
        galleryIsOpen.value = false;
      }}
    >
      <div class="gallery-head">
        <h2 id="gallery-title">{t("templates")}</h2>
        <p>{t("templates.hint")}</p>
        <IconButton icon="close" label={t("templates.close")} onClick={close} />
      </div>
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
    </dialog>
  );
}
