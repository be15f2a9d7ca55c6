import type { VNode } from "preact";
import { t } from "../text/translate";
import { moveFocus } from "./keys";

interface TabsProps<Name extends string> {
  class?: string;
  label: string;
  /** With a tab's name, it gives the message that words the tab, and the tab's id. */
  prefix: string;
  names: readonly Name[];
  open: Name;
  onOpen: (name: Name) => void;
}

/** One stop for Tab. The arrow keys open the next. */
export function Tabs<Name extends string>(props: TabsProps<Name>): VNode {
  const { label, prefix, names, open, onOpen } = props;
  return (
    <div
      class={props.class}
      role="tablist"
      aria-label={label}
      onKeyDown={(event) => moveFocus(event, event.currentTarget)?.click()}
    >
      {names.map((name) => (
        <button
          key={name}
          id={prefix + name}
          type="button"
          role="tab"
          aria-selected={name === open}
          tabIndex={name === open ? 0 : -1}
          onClick={() => onOpen(name)}
        >
          {t(prefix + name)}
        </button>
      ))}
    </div>
  );
}
