// One thread of the pool that simulates a sweep's cells.

import { initSync, wbg_rayon_start_worker } from "../../wasm/tools/tools.js";
import type { PoolInvitation } from "./rayon";
import { handleRequests } from "./workers";

handleRequests<PoolInvitation>(({ module, memory, receiver }) => {
  initSync({ module, memory });
  wbg_rayon_start_worker(receiver);
});
