/** Boxes and arrows at places that have been worked out in pixels. */

import type { CSSProperties, VNode } from "preact";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Arrow {
  /** An SVG path, which ends at the tip. */
  path: string;
  pointing: "right" | "down";
  tone: string;
}

const HEADS = { right: "l-7 -4v8z", down: "l-4 -7h8z" };

export function placeAt({ x, y, width, height }: Box): CSSProperties {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function Arrows({ arrows }: { arrows: Arrow[] }): VNode {
  return (
    <svg class="arrows" aria-hidden="true">
      {arrows.map(({ path, pointing, tone }, index) => {
        const tip = path.split(" ").slice(-2).join(" ");
        return (
          <g key={index} data-tone={tone}>
            <path d={path} />
            <path class="head" d={`M ${tip} ${HEADS[pointing]}`} />
          </g>
        );
      })}
    </svg>
  );
}
