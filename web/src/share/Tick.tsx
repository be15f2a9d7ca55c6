import type { VNode } from "preact";

interface TickProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: string;
}

export function Tick({ checked, onChange, children }: TickProps): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}
