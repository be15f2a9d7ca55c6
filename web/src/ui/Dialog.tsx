import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import "./dialog.css";
import { IconButton } from "./Icon";

interface DialogProps {
  class: string;
  title: string;
  /** What stands beside the title. */
  head?: ComponentChildren;
  closeLabel: string;
  /** It has to take the dialog off the page. */
  onClose: () => void;
  children: ComponentChildren;
}

/** Modal for as long as it is on the page. The keyboard's focus then goes back to where it was. */
export function Dialog({ title, head, closeLabel, onClose, ...props }: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    // The focus could not return into a closed menu, so it first goes to the menu's button.
    document.querySelector<HTMLElement>(":popover-open")?.hidePopover();
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} class={`dialog ${props.class}`} aria-labelledby={id} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        {head}
        <IconButton icon="close" label={closeLabel} onClick={onClose} />
      </div>
      {props.children}
    </dialog>
  );
}
