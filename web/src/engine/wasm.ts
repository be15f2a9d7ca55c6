import init, { initSync, keepPanicMessages } from "../../wasm/engine/engine.js";

const PAGES_PER_MIB = 16;

/** A shared memory reserves its maximum up front, so only long simulations get a large one. */
export const MEMORY_MIB = { page: 512, live: 512, simulate: 1024 } as const;

/** One instance of the engine. Real threads are further instances on the same memory. */
export interface Shared {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
}

export async function compileEngine(): Promise<WebAssembly.Module> {
  const address = new URL("../../wasm/engine/engine_bg.wasm", import.meta.url);
  return WebAssembly.compile(await (address.protocol === "file:" ? read : download)(address));
}

async function download(address: URL): Promise<BufferSource> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address.href}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

/** Node's `fetch` does not read files. */
async function read(address: URL): Promise<BufferSource> {
  const node = "node:fs/promises";
  return (await import(/* @vite-ignore */ node)).readFile(address);
}

export function newMemory(mib: number): WebAssembly.Memory {
  const [initial, maximum] = [4 * PAGES_PER_MIB, mib * PAGES_PER_MIB];
  return new WebAssembly.Memory({ initial, maximum, shared: true });
}

/** Makes the functions of `engine.js` ready for use on this thread. */
export async function startEngine({ module, memory }: Shared): Promise<void> {
  await init({ module_or_path: module, memory });
  keepPanicMessages();
}

/** The model keeps its stacks as data, so a real thread needs little of its own. */
export function joinEngine(shared: Shared): void {
  initSync({ ...shared, thread_stack_size: 128 * 1024 });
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
