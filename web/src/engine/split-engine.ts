// The playground's engine comes in two files: what a first visit runs, and the rest.
// `scripts/lib/split-engine.js` makes them.

import { DownloadError } from "./failure";
import { type Code, compile, MEMORY_MIB, newMemory, startEngine } from "./wasm";

const FIRST = new URL("../../wasm/engine/engine_first.wasm", import.meta.url);
const REST = new URL("../../wasm/engine/engine_rest.wasm", import.meta.url);

export class SplitEngine {
  private rest: WebAssembly.Module | null = null;
  private fetching: Promise<void> | null = null;

  /** Makes the functions of `engine.js` ready for use in this Worker. */
  static async start(): Promise<SplitEngine> {
    return new SplitEngine(await compile(FIRST));
  }

  private constructor(private readonly module: WebAssembly.Module) {
    const memory = newMemory(MEMORY_MIB.page);
    startEngine({ module, memory }, () => (this.rest ??= compileNow(REST)));
  }

  /** All of the engine's code, if it is here. */
  get code(): Code | null {
    return this.rest && { module: this.module, rest: this.rest };
  }

  /** Fetches the rest, while frames go on. After a failure, the next call tries again. */
  fetchRest(): Promise<void> {
    if (this.rest) return Promise.resolve();
    this.fetching ??= compile(REST)
      .then((rest) => {
        this.rest ??= rest;
      })
      .finally(() => {
        this.fetching = null;
      });
    return this.fetching;
  }
}

/** Rust is in the middle of a call and cannot await anything, but a Worker may block. */
function compileNow(address: URL): WebAssembly.Module {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.responseType = "arraybuffer";
    request.send();
    if (request.status !== 200) throw `HTTP ${request.status}`;
    return new WebAssembly.Module(request.response);
  } catch (cause) {
    throw new DownloadError(address, cause);
  }
}
