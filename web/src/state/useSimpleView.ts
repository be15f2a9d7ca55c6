import { useLayoutEffect } from "preact/hooks";
import { fullView } from "./view";

/** A lesson or a lecture looks the same to everyone, whichever view they chose for the playground. */
export function useSimpleView(): void {
  useLayoutEffect(() => {
    const wasFull = fullView.peek();
    fullView.value = false;
    return () => {
      fullView.value = wasFull;
    };
  }, []);
}
