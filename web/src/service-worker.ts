// Adds the headers that allow shared memory, for hosts that cannot be told to send them.
// It is registered as a classic script, which every browser can run, so it must import nothing.

declare const self: ServiceWorkerGlobalScope;

const ISOLATION_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  // Isolates a frame whatever the page around it does. Only Chromium knows it.
  "Document-Isolation-Policy": "isolate-and-require-corp",
};

/** A teacher may keep other pages beside ours, and isolation would break what those embed. */
const OUR_FILES = /^(|index\.html|poolscope\.js|assets\/[^/]+)$/;

/** An isolated page can only start Workers that are isolated too. Other files need no headers. */
const ISOLATED_DESTINATIONS: readonly string[] = ["document", "iframe", "frame", "worker"];

function needsHeaders(request: Request): boolean {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname;
  const { scope } = self.registration;
  return (
    ISOLATED_DESTINATIONS.includes(request.destination) &&
    address.startsWith(scope) &&
    OUR_FILES.test(address.slice(scope.length))
  );
}

async function fetchIsolated(request: Request): Promise<Response> {
  const response = await fetch(request);
  // A redirect, say to a login page, is opaque and cannot be copied.
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(ISOLATION_HEADERS)) headers.set(name, value);
  const { body, status, statusText } = response;
  return new Response(body, { status, statusText, headers });
}

self.addEventListener("install", () => void self.skipWaiting());

self.addEventListener("fetch", (event) => {
  if (needsHeaders(event.request)) event.respondWith(fetchIsolated(event.request));
});
