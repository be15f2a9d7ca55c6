// Writes the declarations of `poolscope.js`, and of the modules that they mention, into types/.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

const ROOT = resolve(import.meta.dirname, "../..");
const [EMITTED, TYPES] = [join(ROOT, "target/declarations"), join(ROOT, "types")];

const RELATIVE_IMPORT = /(?<=(?:from |import |import\()")\.\.?\/[^"]+/g;

const written = new Set();

/** @param {string} module Its path in web/src, with no ending. */
function write(module) {
  if (written.has(module)) return;
  written.add(module);
  const text = readFileSync(join(EMITTED, "web/src", `${module}.d.ts`), "utf8");
  const file = join(TYPES, `${module}.d.ts`);
  mkdirSync(dirname(file), { recursive: true });
  // Node's rules of resolution want an ending on each import.
  writeFileSync(file, text.replace(RELATIVE_IMPORT, "$&.js"));
  for (const path of text.match(RELATIVE_IMPORT) ?? []) write(join(dirname(module), path));
}

const options = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck"];
execFileSync("tsc", [...options, "--rootDir", ROOT, "--outDir", EMITTED], { stdio: "inherit" });
rmSync(TYPES, { recursive: true, force: true });
write("poolscope");
