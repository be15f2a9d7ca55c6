// Splits the engine in two: the functions that the first screen runs, and the rest.
// They are told apart by playing a first visit on an instrumented copy. See docs/architecture.md.

import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { playFirstVisit } from "./first-visit.js";

/** @type {(name: string) => string} */
const file = (name) => resolve(import.meta.dirname, "../../web/wasm/engine", name);
const [WHOLE, FIRST, REST] = ["engine_bg.wasm", "engine_first.wasm", "engine_rest.wasm"].map(file);
const [INSTRUMENTED, PROFILE] = ["instrumented.wasm", "first-visit.profile"].map(file);

const FEATURES = [
  "bulk-memory",
  "multivalue",
  "nontrapping-float-to-int",
  "reference-types",
  "threads",
];

const EMPTY_MODULE = "\0asm\x01\0\0\0";

/** @param {...string} args */
function wasmSplit(...args) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  execFileSync("wasm-split", [WHOLE, ...features, ...args], { stdio: "inherit" });
}

/** wasm-bindgen's own `init` takes no further imports, so the page does that step itself. */
function exposeInstantiation() {
  appendFileSync(
    file("engine.js"),
    "export { __wbg_get_imports as importsFor, __wbg_finalize_init as startInstance };\n",
  );
  appendFileSync(
    file("engine.d.ts"),
    `export function importsFor(memory: WebAssembly.Memory): WebAssembly.Imports;
export function startInstance(instance: WebAssembly.Instance, module: WebAssembly.Module, stackBytes?: number): void;\n`,
  );
}

/** @returns {Promise<Uint8Array>} Which functions ran. */
async function profileFirstVisit() {
  const engine = await import(pathToFileURL(file("engine.js")).href);
  const memory = new WebAssembly.Memory({ initial: 64, maximum: 1024, shared: true });
  const exports = engine.initSync({ module: readFileSync(INSTRUMENTED), memory });
  playFirstVisit(engine);
  const size = exports.__write_profile(0, 0);
  const address = exports.__wbindgen_malloc(size, 8);
  exports.__write_profile(address, size);
  return new Uint8Array(memory.buffer, address, size).slice();
}

exposeInstantiation();
if (process.argv.includes("--keep-whole")) {
  copyFileSync(WHOLE, FIRST);
  writeFileSync(REST, EMPTY_MODULE);
} else {
  wasmSplit("--instrument", "-o", INSTRUMENTED);
  writeFileSync(PROFILE, await profileFirstVisit());
  wasmSplit("--profile", PROFILE, "--import-namespace", "first", "-o1", FIRST, "-o2", REST);
  for (const scratch of [INSTRUMENTED, PROFILE]) rmSync(scratch);
}
