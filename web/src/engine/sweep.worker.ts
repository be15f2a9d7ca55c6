// Hands a sweep's cells to the pool and tells of each, or without shared memory runs them itself.

import { answerSweep, type SweepReply, type SweepRequest } from "./sweep-job";
import { handleRequests, reply } from "./workers";

handleRequests<SweepRequest>((request) => answerSweep(request, reply<SweepReply>));
