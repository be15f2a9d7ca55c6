import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "./host.ts";

/** Every file of a built site, by its path there. */
export function filesOf(site = DIST): string[] {
  return readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(site.length + 1))
    .sort();
}

/** What the offline copy should hold of a built site. */
export function offlineFilesOf(site = DIST): string[] {
  return filesOf(site).filter((path) => !/^(service-worker\.js|[^/]+\.(json|txt))$/.test(path));
}

export function releaseOf(site = DIST): string {
  return filesOf(site).find((path) => path.startsWith("assets/release-"));
}

/** The one asset that the next release leaves as it is. */
export const UNCHANGED = /^assets\/engine_bg-/;

/** Writes the site again with new names for its assets, as a build of changed sources would. */
export function writeNextRelease(folder: string): string {
  const hashes = filesOf()
    .filter((path) => path.startsWith("assets/") && !UNCHANGED.test(path))
    .map((path) => path.match(/-[\w-]{8}(?=\.\w+$)/)[0]);
  const anyHash = new RegExp(`(${hashes.join("|")})(?=\\.)`, "g");
  const renamed = (text) =>
    text.replace(anyHash, (hash) => `-${String(hashes.indexOf(hash)).padStart(8, "0")}`);
  mkdirSync(join(folder, "assets"), { recursive: true });
  for (const path of filesOf()) {
    const bytes = readFileSync(join(DIST, path));
    writeFileSync(
      join(folder, renamed(path)),
      path.endsWith(".wasm") ? bytes : renamed(`${bytes}`),
    );
  }
  return folder;
}
