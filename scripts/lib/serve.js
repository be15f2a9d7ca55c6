// Serves a built site to this machine only, with the headers that allow shared memory.

import { createServer } from "node:http";
import getPort, { portNumbers } from "get-port";
import sirv from "sirv";

const HOST = "127.0.0.1";
const LAST_PORT = 65535;

const firstPort = Number(process.env.PORT || 8080);
if (!Number.isInteger(firstPort) || firstPort < 1024 || firstPort > LAST_PORT) {
  console.error(`poolscope: PORT must be from 1024 to ${LAST_PORT}, not ${process.env.PORT}.`);
  process.exit(1);
}

// `dev` reads the folder on each request, so a rebuild shows without a restart.
const files = sirv(process.argv[2], { dev: true, etag: true });
const server = createServer((request, response) => {
  response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
  response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
  files(request, response);
});

const port = await getPort({ port: portNumbers(firstPort, LAST_PORT) });
server.listen(port, HOST, () => {
  console.log(`Poolscope is at http://localhost:${port}/`);
  console.error("Press Ctrl-C to stop.");
});
