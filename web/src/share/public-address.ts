/** Where students find the site. On the teacher's own computer, that has to be asked. */

import { computed, signal } from "@preact/signals";
import { store, stored } from "../state/storage";

const LOCAL_HOST =
  /^(?:[^.]*|.*\.(?:localhost|local)|(?:0|10|127|192\.168|172\.(?:1[6-9]|2\d|3[01]))(?:\.\d+)+)$/;

export const isLocal = LOCAL_HOST.test(location.hostname);

export const typedAddress = signal(stored("public-address") ?? "");

export function keepTypedAddress(text: string): void {
  typedAddress.value = text;
  store("public-address", text);
}

/** As people type it: perhaps with no scheme, no final slash, or a link's own ending. */
function siteAt(text: string): URL | null {
  const site = URL.parse(text.includes("://") ? text : `https://${text}`);
  if (!site || !/^https?:$/.test(site.protocol) || /\s/.test(text)) return null;
  const path = /(\/|\.html?)$/.test(site.pathname) ? site.pathname : `${site.pathname}/`;
  return new URL(site.origin + path);
}

export const publicSite = computed(() =>
  isLocal ? siteAt(typedAddress.value.trim()) : new URL(location.origin + location.pathname),
);

export function published({ search, hash }: URL): URL | null {
  return publicSite.value && new URL(search + hash, publicSite.value);
}
