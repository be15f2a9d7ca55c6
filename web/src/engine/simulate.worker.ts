// Keeps `simulate` from freezing the page that called it.

import type { Job, Outcome } from "./messages";
import { simulateJob } from "./simulate-job";
import { handleRequests, reply } from "./workers";

handleRequests<Job>(async (job) => reply<Outcome>(await simulateJob(job)));
