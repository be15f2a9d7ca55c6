import { importsFor, keepPanicMessages, startInstance } from "../../wasm/engine/engine.js";
import { DownloadError } from "./failure";

const PAGES_PER_MIB = 16;

/** A shared memory reserves its maximum up front, so only simulations get a large one. */
export const MEMORY_MIB = { page: 1024, live: 512, simulate: 1024 } as const;

const LEAST_MIB = 128;

/** The model keeps its stacks as data, so a real thread needs little of its own. */
const SEAT_STACK_BYTES = 128 * 1024;

/** The whole engine, or its first part and the rest. */
export interface Code {
  module: WebAssembly.Module;
  rest?: WebAssembly.Module;
}

/** One instance of the engine. Real threads are further instances on the same memory. */
export interface Shared extends Code {
  memory: WebAssembly.Memory;
}

/** In one piece, which is the fastest. */
export function compileEngine(): Promise<WebAssembly.Module> {
  return compile(new URL("../../wasm/engine/engine_bg.wasm", import.meta.url));
}

export async function compile(address: URL): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(
      await (address.protocol === "file:" ? read : download)(address),
    );
  } catch (cause) {
    throw new DownloadError(address, cause);
  }
}

async function download(address: URL): Promise<BufferSource> {
  const response = await fetch(address);
  if (!response.ok) throw `HTTP ${response.status}`;
  return response.arrayBuffer();
}

/** Node's `fetch` does not read files. */
async function read(address: URL): Promise<BufferSource> {
  const node = "node:fs/promises";
  return (await import(/* @vite-ignore */ node)).readFile(address);
}

export function newMemory(mib: number): WebAssembly.Memory {
  const [initial, maximum] = [4 * PAGES_PER_MIB, mib * PAGES_PER_MIB];
  try {
    return new WebAssembly.Memory({ initial, maximum, shared: true });
  } catch (refusal) {
    // A phone may not grant that much, and only the very largest runs need it.
    if (refusal instanceof RangeError && mib > LEAST_MIB) return newMemory(mib / 2);
    throw refusal;
  }
}

/** Asked for the rest of a split engine that was started without it, once that is called. */
type FindRest = () => WebAssembly.Module;

/** Makes the functions of `engine.js` ready for use on this thread. */
export function startEngine(shared: Shared, findRest?: FindRest): void {
  startInstance(instantiate(shared, findRest), shared.module);
  keepPanicMessages();
}

export function joinEngine(shared: Shared): void {
  startInstance(instantiate(shared), shared.module, SEAT_STACK_BYTES);
}

/**
 * The first part calls the rest through a table, its last, in which each slot begins as a
 * placeholder that is imported under the slot's number. Instantiating the rest overwrites them all.
 */
function instantiate({ module, rest, memory }: Shared, findRest?: FindRest): WebAssembly.Instance {
  const link = (code: WebAssembly.Module): void => {
    new WebAssembly.Instance(code, { first: instance.exports });
  };
  const placeholderFor =
    (slot: number) =>
    (...args: unknown[]): unknown => {
      if (!findRest) throw new Error("The rest of the engine is missing");
      link(findRest());
      const tables = Object.values(instance.exports).filter(
        (it) => it instanceof WebAssembly.Table,
      );
      return tables.at(-1)?.get(slot)(...args);
    };
  const placeholder = new Proxy({}, { get: (_, slot) => placeholderFor(Number(slot)) });
  const instance = new WebAssembly.Instance(module, { ...importsFor(memory), placeholder });
  // Now, so that no real thread has to do it while it holds the lock.
  if (rest) link(rest);
  return instance;
}

/** Some browsers say that they are isolated and still refuse, so the only test is to try. */
export function canShareMemory(): boolean {
  if (!globalThis.crossOriginIsolated) return false;
  try {
    new MessageChannel().port1.postMessage(
      new WebAssembly.Memory({ initial: 0, maximum: 1, shared: true }),
    );
    return true;
  } catch {
    return false;
  }
}
