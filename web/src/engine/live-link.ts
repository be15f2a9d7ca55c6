import type { Playground } from "../../wasm/engine/engine.js";
import { crash, type Failure } from "./failure";
import { LiveRun } from "./live-run";
import type { SplitEngine } from "./split-engine";
import type { LiveOrder } from "./types";
import type { Code } from "./wasm";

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
    private readonly engine: SplitEngine,
    private readonly onFailure: (failure: Failure) => void,
  ) {}

  update(): void {
    const wanted: LiveOrder | null = this.playground.liveOrder();
    if (wanted?.run !== this.linked?.order.run) this.stop();
    if (!wanted) return;
    const { code } = this.engine;
    if (!code) {
      this.awaitCode();
      return;
    }
    const order = { ...wanted, paused: wanted.paused || this.hidden };
    this.linked ??= this.start(order, code);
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

  /** Real threads get all their code first, since a download would count as part of a task. */
  private awaitCode(): void {
    this.engine.fetchRest().catch((thrown) => this.onFailure(crash(thrown)));
  }

  private start(order: LiveOrder, code: Code): Linked {
    const run = new LiveRun({
      onReply: (reply) => {
        if (this.linked) this.linked.awaitingNews = false;
        if ("news" in reply) this.playground.hear(order.run, reply.news);
      },
      onFailure: this.onFailure,
    });
    run.post({ record: { code, json: this.playground.json() } });
    return { run, order, awaitingNews: false };
  }
}
