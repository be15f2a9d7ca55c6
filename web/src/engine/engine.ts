import { type ReadonlySignal, signal } from "@preact/signals";
import type { Failure } from "./failure";
import type {
  Answer,
  Change,
  PlaygroundReply,
  PlaygroundRequest,
  Question,
  SavedDraft,
} from "./messages";
import type { Clock, Command, Frame, Problem, Viewport } from "./types";
import { adopt, type Child } from "./workers";

export type { Failure };

/** After a stall, the run goes on from where it was and does not leap. */
const LONGEST_FRAME_MS = 100;

/** A click takes effect at the run's next millisecond. */
const EFFECT_MS = 1;

/** A Worker that has failed is left this long to end the real threads that it started. */
const WIND_DOWN_MS = 10_000;

/** A pointer moves well before it clicks, which is time enough to fetch the rest of the engine. */
const SIGNS_OF_USE = ["pointermove", "pointerdown", "keydown"];

const NO_ANSWER: Answer = { problem: null, text: "" };

/** The page's one bridge to the Rust playground, which runs in a Worker. */
export class Engine {
  /** The latest frame. New ones come with each animation frame, but only while something moves. */
  readonly frame = signal<Frame | null>(null);
  /** Rises each time the scenario changes. */
  readonly revision = signal(0);
  readonly failure = signal<Failure | null>(null);

  /** The scenario, as the Worker last told it. */
  draft: SavedDraft | null = null;

  private worker: Child<PlaygroundRequest>;
  private readonly answers = new Map<number, (answer: Answer) => void>();
  private questionsAsked = 0;
  private frameWatchers: (() => void)[] = [];
  private isFrameUnderWay = false;
  private isFrameStale = false;
  private lastFrameAt: number | null = null;

  /** Opens the default scenario (core 2, max 4, queue 4), at rest. */
  constructor(
    private clock: Clock,
    private viewport: Viewport,
    private readonly isInSight: ReadonlySignal<boolean>,
  ) {
    this.worker = this.startWorker();
    isInSight.subscribe((isSeen) => {
      this.worker.post({ hidden: !isSeen });
      this.lastFrameAt = null;
      this.refresh();
    });
    for (const type of SIGNS_OF_USE) {
      addEventListener(type, () => this.worker.post({ prefetch: true }), {
        once: true,
        capture: true,
      });
    }
  }

  /**
   * Resolves once `frame` shows the effect, or to the reason why the command was refused, which
   * leaves everything as it was.
   */
  async send(command: Command): Promise<Problem | null> {
    if (typeof command === "object" && "clock" in command) this.clock = command.clock;

    return this.change({ command });
  }

  /** Says what the page has room for. */
  look(viewport: Partial<Viewport>): void {
    this.viewport = { ...this.viewport, ...viewport };
    this.refresh();
  }

  /** The scenario as JSON, once the first frame has come. */
  get json(): string {
    return this.draft?.json ?? "";
  }

  /** The scenario as YAML, with the comments and layout of the text that was last opened. */
  async text(): Promise<string> {
    const { problem, text } = await this.ask("text");
    if (problem) throw new Error(problem.fault.code);
    return text || this.json;
  }

  /** Like `send`, for any change. On a problem, the last good scenario stays. */
  async change(question: Change): Promise<Problem | null> {
    const startsAfresh = !("command" in question) || question.command === "reset";
    if (this.failure.value && startsAfresh) this.restart();
    const { problem } = await this.ask(question);
    if (!problem) await this.effectShown();
    return problem;
  }

  private async effectShown(): Promise<void> {
    await this.nextFrame();
    const sentAt = this.frame.value?.transport.nowMs ?? 0;
    for (;;) {
      const transport = this.frame.value?.transport;
      const isStill = this.failure.value || transport?.phase !== "playing" || transport.walk;
      if (isStill || Math.abs(transport.nowMs - sentAt) > EFFECT_MS) return;
      await this.nextFrame();
    }
  }

  private nextFrame(): Promise<void> {
    if (this.failure.value) return Promise.resolve();
    this.refresh();
    return new Promise((shown) => this.frameWatchers.push(shown));
  }

  ask(question: Question): Promise<Answer> {
    if (this.failure.value) return Promise.resolve(NO_ANSWER);
    const id = this.questionsAsked++;
    this.worker.post({ id, question });
    return new Promise((answered) => this.answers.set(id, answered));
  }

  private startWorker(): Child<PlaygroundRequest> {
    const worker = adopt<PlaygroundRequest, PlaygroundReply>(
      new Worker(new URL("./playground.worker.ts", import.meta.url), { type: "module" }),
      { onReply: (reply) => this.take(reply), onFailure: (failure) => this.fail(failure) },
    );
    worker.post({ start: { clock: this.clock, draft: this.draft } });
    return worker;
  }

  private restart(): void {
    this.worker.dismiss(WIND_DOWN_MS);
    this.worker = this.startWorker();
    this.isFrameUnderWay = false;
    this.failure.value = null;
  }

  private take(reply: PlaygroundReply): void {
    if ("frame" in reply) {
      this.show(JSON.parse(reply.frame));
    } else if ("draft" in reply) {
      this.draft = reply.draft;
      this.revision.value++;
    } else {
      this.answers.get(reply.id)?.(reply.answer);
      this.answers.delete(reply.id);
    }
  }

  private show(frame: Frame): void {
    this.isFrameUnderWay = false;
    this.frame.value = frame;
    for (const shown of this.frameWatchers.splice(0)) shown();
    if (!frame.transport.moving) this.lastFrameAt = null;
    if (frame.transport.moving || this.isFrameStale) this.refresh();
  }

  private fail(failure: Failure): void {
    this.failure.value ??= failure;
    for (const answered of this.answers.values()) answered(NO_ANSWER);
    this.answers.clear();
    for (const shown of this.frameWatchers.splice(0)) shown();
  }

  /** Asks for a frame, but never for two at once. A page out of sight gets none. */
  private refresh(): void {
    this.isFrameStale = true;
    if (this.isFrameUnderWay || !this.isInSight.peek()) return;
    this.isFrameUnderWay = true;
    requestAnimationFrame((now) => {
      const elapsedMs = Math.min(now - (this.lastFrameAt ?? now), LONGEST_FRAME_MS);
      this.lastFrameAt = now;
      this.isFrameStale = false;
      this.worker.post({ frame: { elapsedMs, viewport: this.viewport } });
    });
  }
}
