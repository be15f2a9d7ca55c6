#!/usr/bin/env node
// The npm package's command: serves the built site, or copies it out.

import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import getPort, { portNumbers } from "get-port";
import sirv from "sirv";

const USAGE = `Usage:
  poolscope-site [serve] [--port N]   Serves the playground to this machine, on the first free port
                                      from N, $PORT or 8080
  poolscope-site copy FOLDER          Copies the site there, to be published by any static host`;

const SITE = resolve(import.meta.dirname, "..", process.env.POOLSCOPE_DIST || "dist");
const FRONT_PAGE = "index.html";

const HOST = "127.0.0.1";
const LAST_PORT = 65535;

/** @param {string} wantedPort */
async function serve(wantedPort) {
  const firstPort = Number(wantedPort);
  if (!Number.isInteger(firstPort) || firstPort < 1024 || firstPort > LAST_PORT) {
    throw new Error(`The port must be from 1024 to ${LAST_PORT}, not ${wantedPort}.`);
  }
  // `dev` reads the folder on each request, so a rebuild shows without a restart.
  const files = sirv(SITE, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // These allow shared memory.
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    response.setHeader("Document-Isolation-Policy", "isolate-and-require-corp");
    files(request, response);
  });
  const port = await getPort({ port: portNumbers(firstPort, LAST_PORT) });
  server.listen(port, HOST, () => {
    console.log(`Poolscope is at http://localhost:${port}/`);
    console.error("Press Ctrl-C to stop.");
  });
}

/** @param {string} folder */
function copy(folder) {
  // Ours only tells Node that the scripts are modules, so one that is there already stays.
  const entries = readdirSync(SITE).filter(
    (name) => name !== "assets" && !(name === "package.json" && existsSync(join(folder, name))),
  );
  const inTheWay = holdsOurSite(folder) ? [] : entries.filter((it) => existsSync(join(folder, it)));
  if (inTheWay.length > 0) {
    throw new Error(
      `${folder} has its own ${inTheWay.join(" and ")}, so nothing was copied. ` +
        `Choose a new folder, such as ${join(folder, "poolscope")}.`,
    );
  }
  // Assets first, so that a visitor never gets a page whose files are still to come.
  for (const name of ["assets", ...entries]) {
    cpSync(join(SITE, name), join(folder, name), { recursive: true });
  }
  console.log(`Poolscope is in ${resolve(folder)}`);
}

/** @type {(folder: string) => boolean} */
function holdsOurSite(folder) {
  const page = join(folder, FRONT_PAGE);
  return existsSync(page) && readFileSync(page, "utf8").includes('name="poolscope-release"');
}

async function main() {
  const { values, positionals } = parseArgs({
    options: { port: { type: "string", short: "p" }, help: { type: "boolean", short: "h" } },
    allowPositionals: true,
  });
  const [command = "serve", ...folders] = positionals;
  if (values.help) return console.log(USAGE);
  if (!existsSync(join(SITE, FRONT_PAGE))) {
    throw new Error(`There is no site in ${SITE}. scripts/build makes it.`);
  }
  if (command === "serve" && folders.length === 0) {
    return serve(values.port ?? (process.env.PORT || "8080"));
  }
  if (command === "copy" && folders.length === 1 && folders[0]) return copy(folders[0]);
  throw new Error(USAGE);
}

await main().catch((error) => {
  console.error(`poolscope-site: ${error.message}`);
  process.exitCode = 1;
});
