import type { Playground } from "../../wasm/engine/engine.js";
import type { Failure } from "./failure";
import { LiveRun } from "./live-run";
import type { LiveOrder } from "./types";

interface Linked {
  run: LiveRun;
  order: LiveOrder;
  /** One order at a time is enough to keep news coming. */
  awaitingNews: boolean;
}

/** Keeps the real threads doing what the playground wants, and brings it their news. */
export class LiveLink {
  /** A hidden page freezes the run. */
  hidden = false;
  private linked: Linked | null = null;

  constructor(
    private readonly playground: Playground,
    private readonly module: WebAssembly.Module,
    private readonly onFailure: (failure: Failure) => void,
  ) {}

  update(): void {
    const wanted: LiveOrder | null = this.playground.liveOrder();
    if (wanted?.run !== this.linked?.order.run) this.stop();
    if (!wanted) return;
    const order = { ...wanted, paused: wanted.paused || this.hidden };
    this.linked ??= this.start(order);
    const { run, order: last, awaitingNews } = this.linked;
    const hasNewPlan = order.planVersion !== last.planVersion;
    if (hasNewPlan || order.paused !== last.paused || !(awaitingNews || order.paused)) {
      run.post({ steer: order, json: hasNewPlan ? this.playground.json() : null });
      this.linked = { run, order, awaitingNews: true };
    }
  }

  stop(): void {
    this.linked?.run.stop();
    this.linked = null;
  }

  private start(order: LiveOrder): Linked {
    const run = new LiveRun({
      onReply: (reply) => {
        if (this.linked) this.linked.awaitingNews = false;
        if ("news" in reply) this.playground.hear(order.run, reply.news);
      },
      onFailure: this.onFailure,
    });
    run.post({ record: { module: this.module, json: this.playground.json() } });
    return { run, order, awaitingNews: false };
  }
}
