// The build puts this in place of `wasm-bindgen-rayon`'s own helper, which starts its Workers from
// the thread that then waits for them. That thread could neither hear of a crash nor end them.

import type { wbg_rayon_PoolBuilder } from "../../wasm/tools/tools.js";

/** What each of the pool's Workers needs in order to join it. */
export interface PoolInvitation {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  receiver: number;
}

/** What `initThreadPool` gives. `build` waits until the invited Workers have joined. */
export interface PoolUnderWay {
  invitation: PoolInvitation;
  build(): void;
}

export async function startWorkers(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  builder: wbg_rayon_PoolBuilder,
): Promise<PoolUnderWay> {
  return {
    invitation: { module, memory, receiver: builder.receiver() },
    build: () => builder.build(),
  };
}
