import type { VNode } from "preact";
import "./meter.css";

/** A picture of a figure that stands beside it in words. */
export function Meter({ used, limit }: { used: number; limit: number }): VNode {
  return (
    <span class="meter">
      <span style={{ scale: `${Math.min(used / (limit || 1), 1)} 1` }} />
    </span>
  );
}
