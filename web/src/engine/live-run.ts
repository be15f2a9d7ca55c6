import type { CoordinatorReply, CoordinatorRequest } from "./messages";
import { adopt, type Listener } from "./workers";

/** Time for the coordinator to stop its threads, before it is terminated whether it has or not. */
const STOP_GRACE_MS = 500;

export interface LiveRun {
  post(request: CoordinatorRequest): void;
  /** Stops every real thread, busy or not. */
  stop(): void;
}

export function startLiveRun(listener: Listener<CoordinatorReply>): LiveRun {
  const worker = new Worker(new URL("./coordinator.worker.ts", import.meta.url), {
    type: "module",
  });
  const coordinator = adopt<CoordinatorRequest, CoordinatorReply>(worker, listener);
  return {
    post: coordinator.post,
    stop() {
      coordinator.post("stop");
      coordinator.dismiss(STOP_GRACE_MS);
    },
  };
}
