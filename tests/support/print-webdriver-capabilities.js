// Tells `wasm-pack test` which browser to start, and how.

import { QUIET_CHROME_FLAGS } from "./chrome-flags.js";

// Chrome refuses to start its sandbox as root.
const rootFlags = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

console.log(
  JSON.stringify({
    "goog:chromeOptions": {
      binary: process.env.POOLSCOPE_CHROME,
      args: [...QUIET_CHROME_FLAGS, "--disable-gpu", ...rootFlags],
    },
  }),
);
