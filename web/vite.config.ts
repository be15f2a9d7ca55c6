import { resolve } from "node:path";
import { defineConfig, type Plugin, type Rolldown } from "vite";

const web = import.meta.dirname;

/** Entries that others load by address, so their names carry no hash. */
const STABLE_ENTRIES = {
  poolscope: resolve(web, "src/poolscope.ts"),
  "service-worker": resolve(web, "src/service-worker.ts"),
};

/** Node's own modules, which `poolscope.js` imports only when it runs there. */
const NODE_MODULES = /^node:/;

/** Without this file, Node reads `poolscope.js` and its chunks as CommonJS. */
const markAsModules: Plugin = {
  name: "mark-as-modules",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "module" }\n' });
  },
};

/**
 * As it loads, uPlot gives `navigator.language` to `Intl`, which throws at the "C" that WebKit reports
 * on a system with no locale. The browser's default is always valid.
 */
const acceptAnyLocale: Plugin = {
  name: "accept-any-locale",
  transform: {
    filter: { id: /uPlot\.esm\.js$/ },
    handler: (code) => code.replace("nav.language", "undefined"),
  },
};

const PAGE = {
  // Otherwise each module that a later part shares with the first screen is a file of its own.
  output: { codeSplitting: { groups: [{ name: "first-screen", tags: ["$initial"] }] } },
} satisfies Rolldown.RolldownOptions;

const SCRIPTS = {
  input: STABLE_ENTRIES,
  preserveEntrySignatures: "exports-only",
  output: { entryFileNames: "[name].js" },
} satisfies Rolldown.RolldownOptions;

const CLASSIC = {
  input: resolve(web, "src/pool-scope.ts"),
  output: { format: "iife", entryFileNames: "[name].js" },
} satisfies Rolldown.RolldownOptions;

const LATER_RUNS: Record<string, Rolldown.RolldownOptions> = { scripts: SCRIPTS, classic: CLASSIC };

/** Runs for the page, and then once in each mode of `LATER_RUNS`. */
export default defineConfig(({ mode }) => ({
  root: web,
  base: "./",
  plugins: [markAsModules, acceptAnyLocale],
  resolve: {
    alias: [{ find: /^.*\/workerHelpers\.js$/, replacement: resolve(web, "src/engine/rayon.ts") }],
  },
  worker: { format: "es", rolldownOptions: { external: NODE_MODULES } },
  build: {
    outDir: resolve(web, "..", process.env.POOLSCOPE_DIST || "dist"),
    emptyOutDir: !(mode in LATER_RUNS),
    // The content security policy allows no scripts, fonts or Wasm from `data:` addresses.
    assetsInlineLimit: 0,
    // The site is handed on, and its libraries ask that their notices go with it.
    license: mode === "production" && { fileName: "LICENSE-libraries.txt" },
    // Preloading a chunk's scripts needs a document, and Node has none.
    modulePreload: false,
    rolldownOptions: { external: NODE_MODULES, ...(LATER_RUNS[mode] ?? PAGE) },
  },
}));
