// Lists a built site's files for the offline copy, and writes the list's name into each entry.
// See web/src/offline-copy.ts.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const site = process.argv[2];

const assets = readdirSync(join(site, "assets"))
  .sort()
  .map((name) => `assets/${name}`);
const entries = readdirSync(site)
  .sort()
  .filter((name) => /\.(html|css|js)$/.test(name) && name !== "service-worker.js");

// An asset's name already holds a hash of its content.
const hash = createHash("sha256").update(assets.join());
for (const entry of entries) hash.update(readFileSync(join(site, entry)));
const release = `assets/release-${hash.digest("hex").slice(0, 8)}.json`;

writeFileSync(join(site, release), JSON.stringify({ assets, entries }));
for (const entry of entries) {
  const text = readFileSync(join(site, entry), "utf8");
  const marked = entry.endsWith(".html")
    ? text.replace("</head>", `  <meta name="poolscope-release" content="${release}" />\n  </head>`)
    : `${text}\n/* ${release} */\n`;
  writeFileSync(join(site, entry), marked);
}
