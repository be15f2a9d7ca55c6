// The page's side of the offline copy. `offline-copy.ts` is the service worker's.

import { computed, effect } from "@preact/signals";
import { startServiceWorker } from "./isolation";
import { phase } from "./state/playground";
import { isInSight } from "./state/sight";

const isOnScreen = computed(() => phase.value !== undefined && isInSight.value);

/** Without HTTPS or with storage blocked there is no copy, and the page works all the same. */
const doWithout = (): void => {};

/**
 * Has the rest of this release fetched, once the first screen is up. A download that broke off goes
 * on when the page or the network comes back.
 */
export function keepForOffline(): void {
  const release = document.querySelector<HTMLMetaElement>("[name=poolscope-release]")?.content;
  if (!release) return;
  holdWhileOpen(release).catch(doWithout);
  const ask = (): void => {
    if (!isOnScreen.value) return;
    startServiceWorker().then((worker) => worker?.postMessage(release), doWithout);
  };
  effect(ask);
  addEventListener("online", ask);
}

/** Keeps this release's files in the copy, even after a newer one is there. */
async function holdWhileOpen(release: string): Promise<void> {
  const name = new URL(release, location.href).href;
  await navigator.locks.request(name, { mode: "shared" }, () => new Promise(() => {}));
}
