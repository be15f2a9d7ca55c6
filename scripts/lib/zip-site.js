// Writes the files of a folder into a zip: node zip-site.js FOLDER ZIP

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

const [site, zip] = process.argv.slice(2);

const files = readdirSync(site, { recursive: true })
  .filter((path) => statSync(join(site, path)).isFile())
  .sort()
  .map((path) => [path, readFileSync(join(site, path))]);
writeFileSync(zip, zipSync(Object.fromEntries(files), { level: 9 }));
