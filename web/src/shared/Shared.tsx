import type { VNode } from "preact";
import { slowFrame } from "../state/pace";
import { distinct } from "../state/signals";
import { t } from "../text/translate";
import { Breaker } from "./Breaker";
import { Resource } from "./Resource";
import { Stream } from "./Stream";
import "./shared.css";
import { Variable } from "./Variable";

const shared = distinct(() => slowFrame.value?.shared);

/** A panel for each thing that the scenario's tasks share. */
export function Shared(): VNode | null {
  if (!shared.value) return null;
  const { resources, breakers, streams, variables, leftOut } = shared.value;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: many panels scroll, also by keyboard
    <section class="shared" tabIndex={0} aria-label={t("shared-title")}>
      {streams.map((stream, index) => (
        <Stream key={index} stream={stream} />
      ))}
      {resources.map((resource, index) => (
        <Resource key={index} resource={resource} />
      ))}
      {breakers.map((breaker) => (
        <Breaker key={breaker.name} breaker={breaker} />
      ))}
      {variables.map((variable) => (
        <Variable key={variable.name} variable={variable} />
      ))}
      {leftOut > 0 && <p class="note">{t("more", { count: leftOut })}</p>}
    </section>
  );
}
