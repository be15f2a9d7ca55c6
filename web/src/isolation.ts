// Shared memory needs a cross-origin isolated page. Where the host sends no headers for that, our
// service worker adds them, but only to a page that is loaded once the worker is running.

/** How long a student looks at an empty page before we settle for the simulator. */
const PATIENCE_MS = 3000;

/** Left in the history entry, which outlives a reload even where storage is blocked. */
const RELOAD_MARK = "isReloadedForIsolation";

/**
 * Resolves once the page is as isolated as it can get. If a reload would help, it reloads instead
 * and never resolves, so call it before showing anything that takes input.
 */
export async function ensureIsolation(): Promise<void> {
  const hasOurHeaders = "fromServiceWorker" in document.documentElement.dataset;
  if (takeReloadMark() || crossOriginIsolated || hasOurHeaders) return;
  const tooLate = new Promise<false>((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  try {
    if (!(await Promise.race([startServiceWorker(), tooLate]))) return;
    history.replaceState({ ...history.state, [RELOAD_MARK]: true }, "");
  } catch {
    // Blocked storage, a sandbox or a host without HTTPS: the page simulates, and says so.
    return;
  }
  location.reload();
  await new Promise<never>(() => {});
}

/**
 * Whether this load is the one that we asked for. The mark is removed, because a later hard
 * reload bypasses the service worker and needs a reload of its own.
 */
function takeReloadMark(): boolean {
  const { [RELOAD_MARK]: isMarked = false, ...state } = history.state ?? {};
  if (isMarked) history.replaceState(state, "");
  return isMarked;
}

/** Resolves to our service worker once it is running, or to null if it cannot. */
export async function startServiceWorker(): Promise<ServiceWorker | null> {
  const container = navigator.serviceWorker;
  const script = new URL("service-worker.js", location.href).href;
  const scope = new URL("./", script).href;

  // A folder has one service worker, and ours must not replace that of the site we are part of.
  const existing = await container.getRegistration(scope);
  if (existing?.scope === scope && existing.active) {
    return existing.active.scriptURL === script ? existing.active : null;
  }

  const { installing, waiting, active } = await container.register(script);
  const worker = installing ?? waiting ?? active;
  return worker && (await activates(worker)) ? worker : null;
}

async function activates(worker: ServiceWorker): Promise<boolean> {
  while (worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return worker.state === "activated";
}
