import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";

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

export default defineConfig({
  root: web,
  base: "./",
  plugins: [markAsModules],
  worker: { format: "es", rolldownOptions: { external: NODE_MODULES } },
  build: {
    outDir: resolve(web, "..", process.env.POOLSCOPE_DIST || "dist"),
    emptyOutDir: true,
    // The content security policy allows no scripts, fonts or Wasm from `data:` addresses.
    assetsInlineLimit: 0,
    // Preloading a chunk's scripts or styles needs a document, and Node has none.
    modulePreload: false,
    cssCodeSplit: false,
    rolldownOptions: {
      input: { index: resolve(web, "index.html"), ...STABLE_ENTRIES },
      external: NODE_MODULES,
      preserveEntrySignatures: "exports-only",
      output: {
        entryFileNames: ({ name }) =>
          name in STABLE_ENTRIES ? "[name].js" : "assets/[name]-[hash].js",
      },
    },
  },
});
