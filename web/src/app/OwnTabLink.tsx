import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { addressForRealThreads } from "../state/address";

/** A lesson carries other work than a scenario, so it puts its own address here. */
export const lessonWithWork = signal<URL | null>(null);

/** Out of a frame, with the student's work. */
export function OwnTabLink({ children }: { children: string }): VNode {
  const { href } = lessonWithWork.value ?? addressForRealThreads.value;
  return (
    <a href={href} target="_blank" rel="noopener">
      {children}
    </a>
  );
}
