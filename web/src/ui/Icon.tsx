import type { VNode } from "preact";

const PATHS = {
  play: "M5 3v10l8-5z",
  pause: "M5 3.5v9M11 3.5v9",
  back: "M4 3.5v9M12 4v8L7 8z",
  forward: "M12 3.5v9M4 4v8l5-4z",
  reset: "M3 8a5 5 0 1 0 1.6-3.7L3 6M3 2.5V6h3.5",
  undo: "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  download: "M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10",
  table: "M2.5 3h11v10h-11zM2.5 6.5h11M6.5 3v10",
  close: "m4 4 8 8M12 4l-8 8",
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  previous: "m10 3.5-4.5 4.5 4.5 4.5",
  next: "m6 3.5 4.5 4.5-4.5 4.5",
  up: "m3.5 10 4.5-4.5 4.5 4.5",
  alert: "M8 2 1.5 13.5h13zM8 6.5v3M8 11.5v.1",
  lock: "M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5",
  check: "m3 8.5 3.5 3.5 6.5-8",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

/** It is never really `disabled`, which would throw the keyboard's focus away. */
export function IconButton({ icon, label, disabled, onClick }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}
