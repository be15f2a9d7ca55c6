// One real thread of a live run.

import { serve } from "../../wasm/engine/engine.js";
import type { SeatRequest } from "./messages";
import { joinEngine } from "./wasm";
import { handleRequests } from "./workers";

handleRequests<SeatRequest>(({ shared, seat }) => {
  joinEngine(shared);
  serve(seat);
});
