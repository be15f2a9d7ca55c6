// Adds the headers that allow shared memory, for hosts that cannot be told to send them, and answers
// from the offline copy. It knows no release, so an old worker serves a new release as well as its own.
// It is registered as a classic script, which every browser can run, so it must share no module with
// another entry.

import { FRONT_PAGE, forget, keepRelease, stored } from "./offline-copy";

declare const self: ServiceWorkerGlobalScope;

const ISOLATION_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  // Isolates a frame whatever the page around it does. Only Chromium knows it.
  "Document-Isolation-Policy": "isolate-and-require-corp",
};

// A teacher may keep other files beside ours, and other copies of the site beneath.
/** Its name holds a hash of its content, so it never changes. */
const ASSET = /^assets\/[^/]+-[\w-]{8}\.(js|css|wasm|svg)$/;
/** Others load these by address, so each release replaces them. */
const ENTRY = /^(poolscope\.js|pool-scope\.js|example-course\.(html|css|js))$/;

/** How long a host may keep a student waiting who has an offline copy. */
const PATIENCE_MS = 3000;

self.addEventListener("install", () => void self.skipWaiting());

// A page that is on screen names its release.
self.addEventListener("message", (event) => {
  // The claim is for a page that came isolated from its host, and so was never reloaded.
  event.waitUntil(self.clients.claim().then(() => keepRelease(event.data)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const { scope } = self.registration;
  if (request.method !== "GET" || !(origin + pathname).startsWith(scope)) return;
  const path = (origin + pathname).slice(scope.length) || FRONT_PAGE;
  if (path === FRONT_PAGE) event.respondWith(frontPage(request));
  else if (ENTRY.test(path)) event.respondWith(latest(request, path));
  else if (ASSET.test(path)) event.respondWith(asset(request, path));
});

async function frontPage(request: Request): Promise<Response> {
  const response = await latest(request, FRONT_PAGE);
  // A redirect, say to a login page, or the host's own error.
  if (!response.ok) return response;
  const html = await response.clone().text();
  if (!html.includes('name="poolscope-release"')) {
    // Someone else's page has moved in, and isolation would break what it embeds.
    await forget(FRONT_PAGE);
    return response;
  }
  // Tells `isolation.ts` that no reload could do more.
  return isolated(response, html.replace("<html", "<html data-from-service-worker"));
}

async function asset(request: Request, path: string): Promise<Response> {
  const response = (await stored(path)) ?? (await fetch(request));
  // An isolated page can only start Workers that are isolated too.
  return request.destination === "worker" && response.ok
    ? isolated(response, response.body)
    : response;
}

/** The host's file, or the stored one if the host is down or slow. */
async function latest(request: Request, path: string): Promise<Response> {
  // What the browser's own cache holds may name assets that the host has since dropped.
  const fresh = fetch(request, { cache: "no-cache" });
  const answer = await Promise.race([
    fresh.catch(() => null),
    new Promise<null>((tooLate) => setTimeout(tooLate, PATIENCE_MS, null)),
  ]);
  return answer && answer.status < 500 ? answer : ((await stored(path)) ?? fresh);
}

function isolated(response: Response, body: BodyInit | null): Response {
  const headers = new Headers(response.headers);
  headers.delete("Content-Length");
  for (const [name, value] of Object.entries(ISOLATION_HEADERS)) headers.set(name, value);
  return new Response(body, { headers });
}
