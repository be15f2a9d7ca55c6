import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import sirv from "sirv";

/** The built site under test. */
export const DIST = resolve(import.meta.dirname, "../..", process.env.POOLSCOPE_DIST || "dist");

/** The site is served from a sub-folder, where an absolute address would miss. */
export const SITE_FOLDER = "/course/poolscope/";

const CONTENT_SECURITY_POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:";

type Handler = (request: IncomingMessage, response: ServerResponse) => void;

export interface HostOptions {
  /** Whether the host sends COOP and COEP. */
  isolated: boolean;
  /** Any free port by default. */
  port?: number;
  /** Whether it answers the downloads for the offline copy. Most tests need not spend that time. */
  offlineCopy?: boolean;
}

export interface Host {
  /** The site's address. */
  url: string;
  /** Answers for whole paths, which come before the site's files. */
  routes: Map<string, Handler>;
  /** Each of the site's files that was sent in full, by anyone's request, in order. */
  downloads: string[];
  /** Each file that was asked for to fill the offline copy, whether or not it was sent. */
  prefetches: string[];
  /** Serves a built site from a folder, in place of whatever was there. */
  publish(dist: string, folder?: string): void;
  close(): Promise<void>;
}

/** Starts a strict static host for the built site. */
export async function startHost({ isolated, port = 0, offlineCopy }: HostOptions): Promise<Host> {
  const routes = new Map<string, Handler>();
  const downloads: string[] = [];
  const prefetches: string[] = [];
  const sites = new Map<string, Handler>();
  const publish = (dist: string, folder = SITE_FOLDER) => {
    // Not called for "304 Not Modified".
    const setHeaders = (_response, path) =>
      downloads.push(path === "/" ? "index.html" : path.slice(1));
    sites.set(folder, sirv(dist, { dev: true, etag: true, setHeaders }));
  };
  publish(DIST);

  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const route = routes.get(pathname);
    if (route) return route(request, response);
    const [folder, files] = [...sites].findLast(([folder]) => pathname.startsWith(folder)) ?? [];
    if (!folder) return response.writeHead(404).end();
    if (request.headers.purpose === "prefetch") {
      prefetches.push(pathname.slice(folder.length));
      if (!offlineCopy) return response.writeHead(503).end();
    }

    response.setHeader("Content-Security-Policy", CONTENT_SECURITY_POLICY);
    if (isolated) {
      response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
      response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    }
    request.url = pathname.slice(folder.length - 1);
    files(request, response);
  });
  await new Promise<void>((listening, failed) => {
    server.once("error", failed).listen(port, "127.0.0.1", listening);
  });

  return {
    url: siteUrl((server.address() as AddressInfo).port),
    routes,
    downloads,
    prefetches,
    publish,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}

/** Adds a file of someone else's to a host. */
export function serve(host: Host, path: string, type: string, body: string | Buffer) {
  host.routes.set(path, (_request, response) => {
    response.writeHead(200, { "Content-Type": type }).end(body);
  });
}

export function siteUrl(port: number | string): string {
  return `http://localhost:${port}${SITE_FOLDER}`;
}

export function readSiteFile(path: string): Buffer {
  return readFileSync(resolve(DIST, path));
}
