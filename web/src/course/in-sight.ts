import { isEmbed } from "../state/embedding";
import { oneColumn } from "../state/screen";

const MARGIN = 8;

/** Scrolls so that the newest words and the run that they are about can be seen together. */
export function keepInSight(tour: HTMLElement, isPlaying: boolean): void {
  const panel = tour.closest<HTMLElement>(".lesson");
  if (!panel) return;
  const moments = [...tour.querySelectorAll<HTMLElement>(".moments li")];
  // The verdict comes with the first moment.
  const verdict = moments.length === 1 ? tour.querySelector<HTMLElement>(".verdict") : null;
  const newest = verdict ?? moments.at(-1);
  panel.scrollTo(0, newest && !isPlaying ? newest.offsetTop - MARGIN : panel.scrollHeight);

  // On a phone the panel lies over the page's foot. Its words may cover the stage's, but no more.
  const sentence = document.querySelector(".stage .sentence")?.getBoundingClientRect();
  if (!sentence || !oneColumn.peek() || isEmbed) return;
  const edge = isPlaying ? sentence.bottom + MARGIN : sentence.top;
  scrollBy(0, edge - (innerHeight - panel.offsetHeight));
}
