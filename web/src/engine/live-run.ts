// The Workers of one live run. They are all children of whoever calls this, and not of the
// coordinator, because Chromium never frees a Worker that is ended while its own children are
// starting or ending.

import type { CoordinatorReply, CoordinatorRequest, Outcome, SeatRequest } from "./messages";
import type { News } from "./types";
import type { Shared } from "./wasm";
import { adopt, type Child, type Listener } from "./workers";

/** More at once would start no sooner, and Reset would have to wait for them all. */
const STARTING_AT_ONCE = 12;

/** Time for the coordinator to raise the flag that stops busy threads. */
const STOP_GRACE_MS = 1000;

export class LiveRun {
  private readonly coordinator: Child<CoordinatorRequest>;
  private readonly seats: Child<SeatRequest>[] = [];
  private shared: Shared | null = null;
  private seatsWanted = 0;
  private seatsStarting = 0;
  private isStopped = false;

  constructor(private readonly listener: Listener<{ news: News } | Outcome>) {
    this.coordinator = adopt<CoordinatorRequest, CoordinatorReply>(
      new Worker(new URL("./coordinator.worker.ts", import.meta.url), { type: "module" }),
      { onReply: (reply) => this.take(reply), onFailure: this.listener.onFailure },
    );
  }

  post(request: CoordinatorRequest): void {
    this.coordinator.post(request);
  }

  /** Stops every real thread. A busy one would run on for seconds after `terminate` alone. */
  stop(): void {
    this.isStopped = true;
    this.coordinator.post("stop");
    this.coordinator.dismiss(STOP_GRACE_MS);
    for (const seat of this.seats) seat.dismiss();
  }

  private take(reply: CoordinatorReply): void {
    if (this.isStopped) return;
    if ("shared" in reply) this.shared = reply.shared;
    else this.listener.onReply(reply);
    if ("news" in reply) this.seatsWanted = reply.news.seats;
    this.startSeats();
  }

  private startSeats(): void {
    const { shared, seats } = this;
    if (!shared || this.isStopped) return;
    while (seats.length < this.seatsWanted && this.seatsStarting < STARTING_AT_ONCE) {
      const seat = adopt<SeatRequest, never>(
        new Worker(new URL("./seat.worker.ts", import.meta.url), { type: "module" }),
        { onReply() {}, onFailure: this.listener.onFailure },
      );
      seat.post({ shared, seat: seats.length });
      seats.push(seat);
      this.seatsStarting++;
      seat.started.then(() => {
        this.seatsStarting--;
        this.startSeats();
      });
    }
  }
}
