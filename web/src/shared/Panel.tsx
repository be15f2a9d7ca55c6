import type { ComponentChildren, VNode } from "preact";

interface Props {
  sort: "resource" | "breaker" | "stream" | "variable";
  name: string;
  /** What it is in Java. */
  kind: string;
  /** The one thing to know about it just now. */
  status: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ sort, name, kind, status, children }: Props): VNode {
  return (
    <div class="thing" data-thing={sort}>
      <div class="thing-head">
        <h3>{name}</h3>
        <span class="thing-kind">{kind}</span>
        <span class="thing-status">{status}</span>
      </div>
      {children}
    </div>
  );
}

/** A count that is bad news once it is above 0. */
export function Trouble({ count, children }: { count: number; children: string }): VNode {
  return <span class={count > 0 ? "trouble" : undefined}>{children}</span>;
}
