// The service worker's copy of the site. A release is named by the path of its list of files, which
// `scripts/lib/mark-release.js` writes, and each of its entries holds that name.
//
// Releases never mix, because assets never change, and an entry is stored only after every asset of
// its own release. An open page holds a Web Lock named after its release, which keeps those assets.

declare const self: ServiceWorkerGlobalScope;

/** Paths within the site's folder. */
interface Release {
  assets: string[];
  entries: string[];
}

export const FRONT_PAGE = "index.html";

/** Leaves the browser some connections for what the student asks for meanwhile. */
const DOWNLOADS_AT_ONCE = 3;

const { scope } = self.registration;

/** All the courses on an origin share its caches, so each copy of the site has one of its own. */
const CACHE = `poolscope ${scope}`;

/** With storage blocked, there is simply no copy. */
export function stored(path: string): Promise<Response | undefined> {
  return caches.match(scope + path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

export async function forget(path: string): Promise<void> {
  if (await stored(path)) await (await caches.open(CACHE)).delete(scope + path);
}

let lastTurn = Promise.resolve();

/** Fetches what the copy lacks. Pages take turns, so ten embeds download it once. */
export function keepRelease(name: string): Promise<void> {
  // With the host away or storage full, what has been stored stays and the next visit goes on.
  lastTurn = lastTurn.then(() => storeRelease(name)).catch(console.info);
  return lastTurn;
}

async function storeRelease(name: string): Promise<void> {
  const cache = await caches.open(CACHE);
  if (!(await stored(name))) await storeAsset(cache, name);
  const { assets, entries } = await filesOf(name);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const waiting = assets.filter((path) => !present.has(scope + path)).values();
  const storeWaiting = async (): Promise<void> => {
    for (const path of waiting) await storeAsset(cache, path);
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, storeWaiting));

  // If the host has moved on, the newer release's page will store that one.
  if (!(await storeEntry(cache, FRONT_PAGE, name))) return;
  for (const path of entries) {
    if (!(await storeEntry(cache, path, name))) await cache.delete(scope + path);
  }
  await dropUnused(cache, name);
}

async function storeAsset(cache: Cache, path: string): Promise<void> {
  // The browser's own cache still has the first screen's files.
  const response = await download(path, "force-cache").then((cached) =>
    isAsset(cached) ? cached : download(path, "reload"),
  );
  if (!isAsset(response)) throw new Error(`No offline copy yet: the host has no ${path}`);
  await cache.put(scope + path, response);
}

/** Some hosts answer for a missing file with a login page or their front page. */
function isAsset(response: Response): boolean {
  return response.ok && !response.headers.get("Content-Type")?.startsWith("text/html");
}

/** Resolves to whether the copy now has that release's entry. */
async function storeEntry(cache: Cache, path: string, name: string): Promise<boolean> {
  const belongs = async (response?: Response): Promise<boolean> =>
    response?.ok === true && (await response.clone().text()).includes(name);
  if (await belongs(await stored(path))) return true;
  const response = await download(path, "no-cache");
  if (!(await belongs(response))) return false;
  // Made anew, since a response that came by a redirect may not answer a navigation.
  await cache.put(scope + path, new Response(response.body, { headers: response.headers }));
  return true;
}

/** The header lets a host's logs tell these downloads from what a student opened. */
function download(path: string, cache: RequestCache): Promise<Response> {
  return fetch(scope + path, { cache, priority: "low", headers: { Purpose: "prefetch" } });
}

async function dropUnused(cache: Cache, latest: string): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  const open = held.flatMap(({ name }) =>
    name?.startsWith(`${scope}assets/`) ? name.slice(scope.length) : [],
  );
  const used = new Set<string>();
  for (const name of new Set([latest, ...open])) {
    const { assets, entries } = await filesOf(name);
    for (const path of [name, ...assets, ...entries]) used.add(scope + path);
  }
  for (const request of await cache.keys()) {
    if (!used.has(request.url)) await cache.delete(request);
  }
}

/** A page that has never been on screen has had nothing stored. */
async function filesOf(name: string): Promise<Release> {
  return (await stored(name))?.json() ?? { assets: [], entries: [] };
}
