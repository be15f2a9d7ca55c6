import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { engine, refusal, selectTask, send } from "../state/playground";
import { fullView, galleryIsOpen, panel, template } from "../state/view";
import { t } from "../text/translate";
import { IconButton } from "../ui/Icon";
import "./gallery.css";

const GROUPS = {
  futures: ["in-turn", "side-by-side", "fetches", "token-then-call", "retries"],
  pools: [
    "separate-pools",
    "join-in-pool",
    "common-pool",
    "two-processors",
    "spare-workers",
    "out-of-memory",
  ],
  spring: ["async-mail", "same-bean", "which-executor", "rejected-runner", "closing"],
};

async function open(name: string): Promise<void> {
  selectTask(null);
  const problem = await engine().change({ template: name });
  refusal.value = problem && { problem, ofSetting: false };
  if (problem) return;
  template.value = name;
  fullView.value = true;
  panel.value = "build";
  await send("play");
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
      <div class="gallery-groups">
        {Object.entries(GROUPS).map(([group, names]) => (
          <section key={group}>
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
