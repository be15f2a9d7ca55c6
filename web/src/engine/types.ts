// Generated from the Rust types by `UPDATE_TYPES=1 cargo test --lib`.

export type Activity = "starting" | "blocking" | "computing" | "joining" | "pinned" | "ready" | "awaiting" | "idle";

export type Advice = { executor: string, } & ({ "code": "unbounded-queue", threads: number, } | { "code": "queue-outlasts-timeout", threads: number, taskMs: Duration, timeoutMs: Duration, fit: number, } | { "code": "discards-awaited", policy: Rejection, forEver: boolean, timeoutMs: Duration, } | { "code": "blocks-common-pool", task: string, threads: number, } | { "code": "blocks-event-loop", task: string, threads: number, } | { "code": "more-threads-than-connections", resource: string, threads: number, connections: number, fit: number, });

export type Api = "submit" | "execute" | "supplyAsync";

export type Bottleneck = { "code": "duration", ownMs: number, } | { "code": "failures", share: number, } | { "code": "range" } | { "code": "processors", cpus: number, } | { "code": "memory" } | { "code": "resource", resource: string, kind: ResourceKind, permits: number, } | { "code": "executor", executor: string, } | { "code": "settings", executor: string, } | { "code": "max-unreachable", executor: string, core: number, };

/**
 * What a value has to be, in order to fit.
 */
export type Bounds = { is: Reading | null, atLeast: Reading | null, atMost: Reading | null, };

export type BreakerReport = { state: BreakerState, succeeded: number, failed: number, notPermitted: number, opened: number, };

export type BreakerState = "closed" | "open" | "half-open";

export type BreakerView = { name: string, state: BreakerState, 
/**
 * How many calls its window holds in this state, and how many it needs in order to judge.
 */
size: number, minimum: number, calls: number, failed: number, slow: number, 
/**
 * Per cent.
 */
threshold: number, 
/**
 * The latest, oldest first.
 */
latest: Array<CallEnd>, 
/**
 * While it is open. From 0 on, the next call makes it half-open.
 */
openForMs: Duration | null, notPermitted: number, };

export type CallEnd = "completed" | "slow" | "failed";

export type Carried = { 
/**
 * The first of those that have been started.
 */
carriers: Array<Carrier>, carrierCount: number, 
/**
 * How many are pinned, or are loops that stall their tasks.
 */
held: number, 
/**
 * Tasks that are ready, and wait for one of those.
 */
stalled: number, 
/**
 * Of this executor, on all carriers together.
 */
ready: Group, parked: Group, };

export type Carrier = { 
/**
 * As sentences give it: from 1, among the JVM's carriers or its executor's threads.
 */
number: number, 
/**
 * With the carrier's name, and the activity and task of whatever is mounted on it.
 */
thread: ThreadView, 
/**
 * The name of the virtual thread on it.
 */
mounted: string | null, 
/**
 * That one belongs to another executor, which shares the carriers.
 */
isLent: boolean, hold: HoldCause | null, 
/**
 * It is pinned, blocked, or a loop in a long computation.
 */
isHeld: boolean, 
/**
 * Both are empty for a carrier of virtual threads, which has none of its own.
 */
ready: Group, parked: Group, };

export type CellVerdict = "meets" | "unsure" | "misses" | "overloaded";

export type ChallengeSheet = { text: Array<TextSpan>, controls: Array<ControlSheet>, goals: Array<GoalSheet>, hint: Array<TextSpan>, };

/**
 * A call of one of `ThreadPoolExecutor`'s setters. Values are as the caller gave them, since
 * refusing a bad one is part of what is modelled.
 */
export type Change = { "setting": "core", "value": number } | { "setting": "max", "value": number } | { "setting": "keepAliveMs", "value": Duration } | { "setting": "allowCoreTimeout", "value": boolean } | { "setting": "rejection", "value": Rejection };

export type ChoiceSheet = { text: Array<TextSpan>, why: Array<TextSpan>, };

export type Claimant = { thread: string, task: TaskView | null, };

export type Clock = "simulated" | "live";

export type Command = "play" | "pause" | { "speed": number } | { "stopAt": Milestone | null } | "stepForward" | "stepBack" | { "seek": { atMs: number, } } | "reset" | "undo" | "forgetUndo" | { "clock": Clock } | { "submit": { executor: string, work: Work, count: number, } } | { "steady": { executor: string, work: Work, rate: number, } } | { "set": { executor: string, setting: Setting, } } | { "tune": Tuning } | { "shutdown": { executor: string, } } | { "shutdownNow": { executor: string, } } | { "cancel": { task: number, interrupt: boolean, } } | { "demonstrate": Concern } | { "fix": Concern } | "endDemonstration" | { "open": string } | { "rebuild": string } | { "follow": Link };

export type CompareProgress = { 
/**
 * The one that is running, from 0.
 */
variant: number, 
/**
 * An estimate for the whole comparison, from 0 to 1.
 */
share: number, };

export type Comparison = { conclusions: Array<Conclusion>, fairness: Fairness, variants: Array<Variant>, 
/**
 * The instants at which every variant's curves have a point.
 */
atMs: Array<Instant>, };

/**
 * Names one piece of advice, or the finding `max-unreachable`.
 */
export type Concern = { code: string, executor: string, };

/**
 * `ahead` and `behind` are variants, by their index.
 */
export type Conclusion = { "code": "cut-short", behind: Array<number>, } | { "code": "none-completed" } | { "code": "same-bottleneck", cause: VariantBottleneck, } | { "code": "all-keep-up" } | { "code": "alike", throughput: number, } | { "code": "completes-more", ahead: Array<number>, behind: Array<number>, best: number, worst: number, } | { "code": "serves-more", ahead: Array<number>, behind: Array<number>, best: number, worst: number, } | { "code": "delivers-more", ahead: Array<number>, behind: Array<number>, best: number, worst: number, } | { "code": "answers-sooner", percentile: number, ahead: Array<number>, behind: Array<number>, bestMs: number, worstMs: number, } | { "code": "held-back", behind: Array<number>, cause: VariantBottleneck, } | { "code": "stuck", behind: Array<number>, } | { "code": "fewer-threads", ahead: Array<number>, behind: Array<number>, best: number, worst: number, };

export type ConsoleLine = { 
/**
 * From 1.
 */
number: number, atMs: Instant, printer: Printer, thread: string, 
/**
 * The request whose mark a log line carries in its MDC.
 */
trace: number | null, 
/**
 * The name of the task that it is about, or empty.
 */
task: string, 
/**
 * A log step's message, or the executors that Spring's message names.
 */
text: string, 
/**
 * An exception, and then its causes.
 */
thrown: Array<string>, };

export type ControlSheet = { name: string, label: Array<TextSpan>, min: number, max: number, start: number, 
/**
 * Empty for a range.
 */
options: Array<Array<TextSpan>>, };

export type CounterReport = { expected: number, value: number, };

/**
 * Each has a value for the interval that ends at each instant of the comparison's axis.
 */
export type Curves = { 
/**
 * So far.
 */
completed: Array<number>, 
/**
 * The most requests that had arrived and not ended.
 */
inFlight: Array<number>, platformThreads: Array<number>, 
/**
 * Of the requests that completed in it.
 */
slowestMs: Array<Duration | null>, };

/**
 * One call of `execute`, with the pool as that call found it.
 */
export type Decision = { verdict: Verdict, 
/**
 * This is `DiscardOldestPolicy` calling `execute` again, or a connection leaving the backlog.
 */
retry: boolean, api: Api, kind: Kind, policy: Rejection, state: RunState, threads: number, idle: number, queued: number, completed: number, core: number, max: number, capacity: number, };

/**
 * What a `TaskDecorator` that copies the submitter's thread-locals does after the task.
 */
export type Decorator = "copy-then-clear" | "copy-then-restore";

export type DropCause = "discarded" | "evicted" | "returned" | "unaccepted";

/**
 * A length of time. Reports and the page see it as milliseconds.
 */
export type Duration = number;

export type Edit = { "set": { path: string, value: string, } } | { "add": { path: string, kind: string, } } | { "turn": { path: string, kind: string, } } | { "remove": { path: string, } } | { "raise": { path: string, } };

export type Ending = "finished" | "stuck" | "until" | "limit";

export type Estimate = { value: number, low: number, high: number, };

/**
 * A class, and the chain of its causes. It is copied into events and futures, so it is packed.
 */
export type Exception = string;

export type ExecutorReport = { largestPoolSize: number, largestQueueSize: number, threadsCreated: number, 
/**
 * Started for its virtual threads, and any that share them.
 */
carriers?: number, 
/**
 * Waits that pinned a carrier or blocked a loop.
 */
heldCarrier?: number, largestBacklog?: number, 
/**
 * From submission to start, of tasks on the executor's own threads.
 */
waitMs: Summary, 
/**
 * From submission to end, likewise.
 */
latencyMs: Summary, 
/**
 * The first exception that a submitter got, as Java prints it.
 */
firstRejection: string | null, 
/**
 * Each call once, however often `DiscardOldestPolicy` repeats it.
 */
submitted: number, 
/**
 * Calls that reached the rejection handler, whatever it then did.
 */
rejected: number, 
/**
 * On the executor's own threads, as is `failed`.
 */
completed: number, failed: number, dropped: number, skipped: number, 
/**
 * Tasks for which a wait, a future or a scope timed out.
 */
timedOut: number, 
/**
 * How long ended tasks went on after their callers had given up.
 */
wastedMs: Duration, };

export type ExitCause = "keep-alive" | "core-timeout" | "above-max" | "shutdown" | "uncaught" | "done";

export type Fairness = "same" | "same-clients" | "other-draws" | "other-durations" | "other-arrivals";

export type Fallback = "no-shared-memory" | "too-many-threads";

/**
 * Each code has a message, `problem-CODE`, which takes the fields as its arguments.
 */
export type Fault = { "code": "syntax", detail: string, } | { "code": "empty" } | { "code": "unknown-key", key: string, known: string, } | { "code": "unknown-choice", found: string, known: string, } | { "code": "unknown-name", kind: string, name: string, } | { "code": "misspelt", found: string, nearest: string, } | { "code": "missing-key", key: string, } | { "code": "no-value" } | { "code": "expected", expected: string, found: string, } | { "code": "out-of-range", least: string, most: string, } | { "code": "version", found: string, } | { "code": "illegal", rule: Rule, java: string, } | { "code": "conflict", key: string, other: string, } | { "code": "needs", key: string, other: string, } | { "code": "not-one-step", keys: string, } | { "code": "no-future" } | { "code": "not-completable", name: string, } | { "code": "needs-jdk", since: number, } | { "code": "not-resizable", name: string, } | { "code": "only-in", key: string, place: string, } | { "code": "no-such-method", name: string, } | { "code": "is-list", name: string, } | { "code": "outer-name", name: string, } | { "code": "not-last" } | { "code": "not-async-form" } | { "code": "composes-nothing" } | { "code": "only-one", key: string, } | { "code": "needs-spring" } | { "code": "returns-no-future", name: string, } | { "code": "listenable-future-removed" } | { "code": "endless" } | { "code": "endless-stream" } | { "code": "two-kinds-of-lock", name: string, } | { "code": "wrong-state", name: string, kind: StateKind, } | { "code": "not-for-scope", name: string, } | { "code": "not-exportable", name: string, } | { "code": "too-large", limit: Limit, most: number, } | { "code": "no-shared-memory" } | { "code": "not-a-lesson" } | { "code": "lesson-version", found: string, } | { "code": "not-a-control" } | { "code": "no-such-place", path: string, } | { "code": "not-one-right", count: number, found: string, } | { "code": "figure-differs", found: string, } | { "code": "run-is-over", end: string, } | { "code": "passed-at-once" } | { "code": "not-an-answer" } | { "code": "other-lesson", found: string, } | { "code": "damaged-link" } | { "code": "no-tools" } | { "code": "form-is-stale" } | { "code": "still-used", by: string, };

export type Field = { 
/**
 * Empty for a step's only value.
 */
key: string, path: string, 
/**
 * Empty where it is left out.
 */
value: string, 
/**
 * What counts while it is empty, if that is a value.
 */
default: string, 
/**
 * None for free text.
 */
choices: Array<string> | null, };

/**
 * Each code has a message, `finding-CODE`, in `messages/`.
 */
export type Finding = { "code": "max-unreachable", executor: string, size: number, max: number, } | { "code": "deadlock", threads: number, waits: Array<Waiter>, } | { "code": "never-completes", threads: number, waits: Array<Waiter>, } | { "code": "out-of-memory", executor: string, memory: MemoryKind, } | { "code": "not-async", method: string, cause: SyncCause, } | { "code": "fallback-executor", method: string, } | { "code": "obsolete", method: string, returns: Returns, } | { "code": "startup-failed", exception: Exception, } | { "code": "keeps-jvm-alive", executor: string, } | { "code": "no-effect", executor: string, keys: string, } | { "code": "switch-ignored" } | { "code": "pooled-virtual-threads", executor: string, } | { "code": "pinned", executor: string, waits: number, } | { "code": "state-leak", name: string, kind: StateKind, reads: number, } | { "code": "context-lost", name: string, kind: StateKind, reads: number, } | { "code": "lost-updates", name: string, expected: number, value: number, };

/**
 * Whose defaults one of Spring's executors has.
 */
export type Flavour = "plain" | "boot";

/**
 * The advice that the scenario on the stage has followed.
 */
export type Followed = { concern: Concern, isFixed: boolean, 
/**
 * The load is the demonstration's.
 */
isDemonstrated: boolean, 
/**
 * The executor's, as the fix left them.
 */
max: number, queue: number, };

export type Form = { sections: Array<Section>, };

/**
 * What M/M/c/K says of a cell, or the first of its assumptions that does not hold there.
 */
export type Formula = Prediction | { mismatch: Mismatch, };

/**
 * What a `read` found.
 */
export type Found = "own" | "foreign" | "lost" | "empty";

export type Frame = { transport: Transport, executors: Array<string>, 
/**
 * Null for a scenario with no executor.
 */
stage: Stage | null, 
/**
 * The first executors, to be shown side by side.
 */
lanes: Array<Stage>, 
/**
 * Null for a scenario that says nothing of memory.
 */
memory: Memory | null, platform: Platform, 
/**
 * Left out for a scenario whose tasks share nothing.
 */
shared?: Shared, 
/**
 * The latest step of the run, in any executor.
 */
sentence: Line | null, 
/**
 * Newest first.
 */
history: Array<Line>, timeline: Timeline | null, series: Series, 
/**
 * The tasks that loads started, end to end, if the scenario has clients, retries or the like.
 * It has only rates and latencies.
 */
requestSeries: Series | null, story: Story | null, requestShape: RequestShape, 
/**
 * Null until the one that is wanted has begun.
 */
request: Request | null, console: Array<ConsoleLine>, 
/**
 * The waiters that the findings list.
 */
stuck: Array<StuckThread>, findings: Array<Finding>, advice: Array<Advice>, followed: Followed | null, };

export type FutureNode = { 
/**
 * What `as` named it, or empty.
 */
name: string, 
/**
 * Its place among the futures of its step, from 0, if there are several.
 */
sibling: number | null, stage: StageKind | null, 
/**
 * Of the task that is to complete it, once there is one.
 */
purpose: Purpose | null, api: Api | null, task: number | null, 
/**
 * The nodes that it waits for, and the length of the longest chain of them.
 */
sources: Array<number>, depth: number, state: NodeState, 
/**
 * Its value, or its exception with the causes.
 */
value: string | null, 
/**
 * The thread that runs its task, or that completed it.
 */
thread: string | null, doneMs: Instant | null, 
/**
 * How many futures it stands for. Above 1, only these counts describe them all.
 */
count: number, succeeded: number, failed: number, };

export type FutureView = "none" | "pending" | "completed" | "failed" | "cancelled" | "timed-out";

/**
 * In bytes.
 */
export type Gauge = { used: number, limit: number | null, };

export type GoalSheet = { label: Array<TextSpan>, hint: Array<TextSpan>, };

export type Group = { count: number, 
/**
 * All of them, in order, or else none.
 */
tasks: Array<TaskView>, };

export type HandIn = { 
/**
 * The version of the format.
 */
handIn: 1, lesson: string, name: string, 
/**
 * The number of the choice, from 0.
 */
prediction?: number, settings: Record<string, number>, explanation: string, };

export type HeldValue = { 
/**
 * Null for a static field.
 */
thread: string | null, 
/**
 * The id of the request that set it.
 */
request: number, 
/**
 * That of the request which the thread is working for.
 */
serving: number | null, };

export type HoldCause = "monitor" | "native" | "blocking";

export type Import = { 
/**
 * `None` while something is refused, or a required question is open. The page gets it as JSON.
 */
scenario: string | null, tables: Array<ImportTable>, questions: Array<ImportQuestion>, refusals: Array<ImportRefusal>, notes: Array<ImportNote>, };

/**
 * Each has a message, `import-ask-CODE`.
 */
export type ImportAsk = "property" | "value" | "parameter" | "condition" | "handler" | "profile" | "processors";

/**
 * Why a value is not what was expected, as far as that can be said without quoting it.
 */
export type ImportCause = "comment" | "quotes" | "empty" | "other";

/**
 * Why the application would not make an executor that the text describes.
 */
export type ImportDormancy = "profile" | "property" | "never-called";

export type ImportExpected = "whole" | "number" | "flag" | "duration" | "unit" | "policy" | "range" | "text";

export type ImportFate = "kept" | "dropped";

export type ImportFile = { 
/**
 * Empty for pasted text.
 */
name: string, text: string, };

export type ImportFlaw = "yaml" | "yaml-tab" | "unicode-escape" | "xml" | "code" | "division-by-zero";

/**
 * What text without an executor has.
 */
export type ImportInstead = "nothing" | "scheduler" | "connections" | "profiles";

export type ImportLimit = "bytes" | "files" | "nesting" | "steps" | "executors";

/**
 * A name and its place. It is never a whole line, since a line can hold a password as well.
 */
export type ImportMention = { name: string, spot: ImportSpot | null, role: ImportRole, };

/**
 * A finding about the text, as opposed to one about a run.
 */
export type ImportNote = { spot: ImportSpot | null, remark: ImportRemark, 
/**
 * Gives the pool that the author meant.
 */
fix: ImportOffer | null, 
/**
 * Gives the pool that they get, where the import does not already.
 */
show: ImportOffer | null, };

/**
 * An answer to offer, which is also the line to write in the application.
 */
export type ImportOffer = { name: string, value: string, };

export type ImportQuestion = { 
/**
 * What to file the answer under.
 */
name: string, spot: ImportSpot | null, code: ImportAsk, 
/**
 * The setting that needs it, and whose it is.
 */
setting: string, executor: string, 
/**
 * What counts without an answer. With `None` there is no scenario until it is answered.
 */
assumed: string | null, choices: Array<string>, };

/**
 * Each code has a message, `import-refusal-CODE`.
 */
export type ImportReason = { "code": "malformed", flaw: ImportFlaw, } | { "code": "duplicate-key", first: number, } | { "code": "bad-value", name: string, expected: ImportExpected, cause: ImportCause, } | { "code": "circular", name: string, } | { "code": "illegal", rule: Rule, name: string, core: bigint, max: bigint, } | { "code": "keep-alive-cut-to-zero", name: string, millis: bigint, } | { "code": "queue-needs-capacity", name: string, } | { "code": "queue-fills-heap", name: string, } | { "code": "out-of-range", setting: string, name: string, least: bigint, most: bigint, } | { "code": "range-needs-queue" } | { "code": "no-such-setter", name: string, nearest: string, } | { "code": "no-such-constructor", class: string, } | { "code": "no-executor", found: ImportInstead, } | { "code": "too-large", limit: ImportLimit, most: number, } | { "code": "not-runnable", path: string, };

export type ImportRefusal = { spot: ImportSpot | null, reason: ImportReason, fix: ImportOffer | null, };

/**
 * Each code has a message, `import-note-CODE`.
 */
export type ImportRemark = { "code": "misspelt", key: string, nearest: string, } | { "code": "unknown-key", key: string, } | { "code": "no-rejection-key", key: string, } | { "code": "removed-key", key: string, successor: string, } | { "code": "superseded-key", key: string, successor: string, } | { "code": "ignored-when-virtual", key: string, } | { "code": "only-when-virtual", key: string, } | { "code": "not-positive", key: string, } | { "code": "spare-above-max", max: bigint, } | { "code": "trailing-space", key: string, } | { "code": "keep-alive-cut", name: string, seconds: bigint, } | { "code": "boots-pool-is-off", bean: string, } | { "code": "after-initialize", name: string, } | { "code": "changed-later", name: string, } | { "code": "not-injected", name: string, } | { "code": "handed-on", executor: string, name: string, } | { "code": "not-simulated", executor: string, name: string, } | { "code": "scheduler", name: string, } | { "code": "foreign-subclass", class: string, } | { "code": "dormant", executor: string, cause: ImportDormancy, fate: ImportFate, } | { "code": "unused-answer", name: string, };

export type ImportRole = "written" | "answer" | "unset" | "uninjected";

export type ImportRow = { 
/**
 * Its key in the scenario.
 */
setting: string, 
/**
 * `None` if it is asked for, or refused.
 */
value: string | null, 
/**
 * The key, call or attribute that sets it. `None` for a default.
 */
setBy: ImportMention | null, 
/**
 * The property, constant or answer that it took the value from.
 */
via: ImportMention | null, };

/**
 * A place in one of the files. Lines and columns count from 1.
 */
export type ImportSpot = { file: number, line: number, column: number, };

/**
 * The effective values of one executor or connection pool.
 */
export type ImportTable = { name: string, 
/**
 * The class or the library, whose defaults these are.
 */
library: string, spot: ImportSpot | null, rows: Array<ImportRow>, };

/**
 * A point in a run, counted from its start. Reports and the page see it as milliseconds.
 */
export type Instant = number;

export type Items = { count: number, 
/**
 * Next to leave first.
 */
first: Array<number>, };

export type Judgement = { passed: boolean, 
/**
 * One for each goal.
 */
goals: Array<Ruling>, 
/**
 * Of the tasks that did not succeed.
 */
lost: Ruling, };

export type Kind = "pool" | "fork-join" | "thread-per-task" | "tomcat" | "virtual" | "event-loop" | "bounded-elastic";

/**
 * A field that `Edit::Set` can change.
 */
export type Knob = { key: string, 
/**
 * The executor or the resource that has it.
 */
of: string, path: string, 
/**
 * The one in effect, as a scenario spells it.
 */
value: string, };

export type Language = "en" | "es" | "ko";

/**
 * Which one was passed. Each has a branch in the message `problem-too-large`.
 */
export type Limit = "bytes" | "nesting" | "values" | "characters" | "executors" | "entries" | "written-steps" | "tasks" | "tasks-alive" | "futures" | "items" | "threads" | "live-threads" | "steps" | "lesson-steps" | "turns" | "years" | "rows" | "file-rows" | "file-megabytes" | "recording";

/**
 * One step of the run, for the page to put into words.
 */
export type Line = { 
/**
 * Rises through the run.
 */
id: number, atMs: Instant, executor: string | null, executorKind: Kind | null, 
/**
 * The executor is one of Spring's.
 */
spring: boolean, 
/**
 * Null where no task is concerned, or one that was never submitted.
 */
task: number | null, kind: WorkKind | null, purpose: Purpose | null, 
/**
 * A function's argument, a task's result or a fallback value. Null for Java's null too.
 */
value: string | null, 
/**
 * The stage's source was already done when it was attached.
 */
onAttaching: boolean, thread: string | null, 
/**
 * That thread is an event loop.
 */
onLoop: boolean, 
/**
 * The resource, the state or the breaker that it is about.
 */
subject: string | null, what: What, 
/**
 * The exception, as Java prints it.
 */
java: string | null, };

export type Lineup = { "models": { waits: Waits | null, } } | "jdks";

export type Link = { 
/**
 * As [`Playground::link`] gives it.
 */
scenario: string, 
/**
 * How many of the scenario's load entries, from the end, were clicks.
 */
clicks: number, 
/**
 * None leaves the clock as it is.
 */
clock: Clock | null, 
/**
 * None if the run had not begun.
 */
atMs: number | null, beat: number | null, };

export type Listing = { executor: string, notation: Notation, 
/**
 * `None` if the notation has no executor of this kind.
 */
text: string | null, 
/**
 * The scenario's keys whose values the text does not give.
 */
leftOut: Array<string>, };

/**
 * Little's law: on average, `rate` times `hold_ms` threads are busy.
 */
export type Little = { rate: number, 
/**
 * For each request, how long it holds the executor's threads if it waits for nothing else.
 */
holdMs: number, threads: number, };

/**
 * What the playground wants of the real threads.
 */
export type LiveOrder = { 
/**
 * Another number is another run, with Workers and a memory of its own.
 */
run: number, 
/**
 * Rises when the scenario has gained load.
 */
planVersion: number, paused: boolean, threads: number, };

export type LoadShape = "steady" | "bursts" | "mixed";

/**
 * Requests, each by the first thing that went wrong for it.
 */
export type Losses = { rejected: number, dropped: number, timedOut: number, failed: number, unfinished: number, };

/**
 * One row of the teacher's table.
 */
export type Mark = { 
/**
 * The file, and the line if it holds several links.
 */
source: string, name: string, 
/**
 * Null if there is no question, or no answer to it.
 */
predictedRight: boolean | null, judgement: Judgement | null, 
/**
 * As `core = 4, queue = 10`.
 */
settings: string, explanation: string, 
/**
 * Why it could not be marked.
 */
problem: Problem | null, };

export type Memory = { stacks: Gauge, 
/**
 * What queued and paused tasks take, and thread-locals.
 */
heap: Gauge, };

export type MemoryKind = "stacks" | "heap" | "paused";

export type MemoryUse = { 
/**
 * Of platform threads. The other three are on the heap.
 */
stackBytes: number, 
/**
 * Of queued tasks, and of items that wait in streams.
 */
queueBytes: number, 
/**
 * Of virtual threads, and of tasks in flight on event loops.
 */
pausedBytes: number, threadLocalBytes: number, };

export type Milestone = "queued" | "extra-thread" | "rejection" | "timeout";

export type Mismatch = "arrivals" | "durations" | "executor" | "elastic" | "processors";

export type MomentSheet = { atMs: Duration, with: Record<string, number>, executor: string | null, text: Array<TextSpan>, };

export type News = { 
/**
 * What has been recorded since the last news: three numbers for each entry.
 */
entries: Array<number>, nowNanos: number, 
/**
 * The clock waits for threads to start.
 */
warming: boolean, 
/**
 * How many real threads should be serving.
 */
seats: number, outOfThreads: boolean, };

export type NodeState = "waiting" | "queued" | "running" | "dropped" | "rejected" | "completed" | "fell-back" | "failed" | "timed-out" | "cancelled";

export type Notation = "jdk" | "bean" | "yaml" | "properties" | "xml";

/**
 * The faults that only a sweep can have. They are apart from [`Fault`], which every page loads.
 */
export type Objection = { "code": "no-executor" } | { "code": "no-load" } | { "code": "no-rate" } | { "code": "no-clients" } | { "code": "no-resource" } | { "code": "unused", name: string, } | { "code": "load-too-large" } | { "code": "no-such-setting", executor: string, setting: string, known: string, } | { "code": "axis-count" } | { "code": "not-values", found: string, } | { "code": "not-percent", found: string, } | { "code": "no-cells" } | { "code": "too-many-cells", most: number, } | { "code": "too-much-work", times: number, } | { "code": "too-few-tasks", least: number, most: number, };

export type Offer = { path: string, 
/**
 * The executor, resource or task that it belongs to, if any.
 */
owner: string, 
/**
 * A field's key, or a measure's code.
 */
key: string, value: Reading, };

/**
 * What a form can offer for a scenario.
 */
export type Offers = { 
/**
 * The whole numbers of its executors, resources and breakers.
 */
fields: Array<Offer>, measures: Array<Offer>, };

/**
 * What became of a task. What became of its future is another matter.
 */
export type Outcome = "completed" | "failed" | "rejected" | "dropped" | "skipped" | "unfinished";

/**
 * What becomes of an item for which a buffer has no room.
 */
export type Overflow = "error" | "drop-latest" | "drop-oldest";

export type Part = { path: string, 
/**
 * A name, or a step's kind.
 */
title: string, 
/**
 * Kinds that a step can be turned into, its own among them.
 */
alternatives: Array<string>, fields: Array<Field>, sections: Array<Section>, canRemove: boolean, canRise: boolean, };

export type Phase = "empty" | "ready" | "warming" | "playing" | "paused" | "finished" | "stuck" | "until" | "limit";

/**
 * Lines and columns count from 1. Columns and `length` count characters.
 */
export type Place = { line: number, column: number, length: number, };

export type Platform = { jdk: number, cpus: number, contextSwitchMs: Duration, };

export type PoolSettings = { kind: Kind, spring: Flavour | null, preset: Preset | null, 
/**
 * Or a fork-join pool's parallelism.
 */
core: number, 
/**
 * Or a fork-join pool's cap with its spares, or a concurrency limit.
 */
max: number, 
/**
 * The queue's capacity. 0 is a `SynchronousQueue`.
 */
queue: number, queueType: QueueType, 
/**
 * A fair `SynchronousQueue` serves the thread that has been idle longest, not shortest.
 */
fair: boolean, keepAliveMs: Duration, allowCoreTimeout: boolean, rejection: Rejection, prestart: boolean, 
/**
 * How long an idle thread takes to wake. Its task holds a queue slot meanwhile.
 */
wakeDelayMs: Duration, threadName: string, firstThreadNumber: number, 
/**
 * How long a new thread takes to begin.
 */
startCostMs: Duration, 
/**
 * This is `ForkJoinPool.commonPool()`.
 */
common: boolean, 
/**
 * At its concurrency limit it throws `refusal_at_limit`, and does not make the submitter wait.
 */
rejectsAtLimit: boolean, 
/**
 * 0 unless its threads are virtual.
 */
carriers: number, 
/**
 * Tasks running or queued, past which new ones wait in a backlog of `accept_count`.
 */
maxConnections: number, acceptCount: number, decorator: Decorator | null, };

export type Prediction = { 
/**
 * None if the queue grows for ever.
 */
latencyMs: number | null, lost: number, };

/**
 * The `Executors` factories that make a `ThreadPoolExecutor`.
 */
export type Preset = "fixed" | "single" | "cached" | "scheduled";

export type Printer = "log" | "uncaught" | "async-handler" | "run-failed" | "fallback-executor" | "await-expired";

/**
 * Boxed, because it is passed up through most of the code that reads a scenario.
 */
export type Problem = ProblemDetails;

export type ProblemDetails = { 
/**
 * The field, as in `executors.io.core` or `load[2].task`. Empty for the whole scenario.
 */
path: string, 
/**
 * Where that is in the text, if the scenario was read from one.
 */
place: Place | null, fault: Fault, };

/**
 * How far a task had got when something happened to its future.
 */
export type Progress = "queued" | "running" | "dropped" | "upstream";

export type Purpose = { role: Role, 
/**
 * The stage whose function it is.
 */
stage: StageKind | null, 
/**
 * Its name in the scenario, or empty if its steps were written in place.
 */
name: string, };

export type QuestionSheet = { text: Array<TextSpan>, choices: Array<ChoiceSheet>, right: number, };

/**
 * The two admit tasks alike, but an array has to be given a capacity.
 */
export type QueueType = "linked" | "array";

export type Reading = { "millis": number } | { "number": number } | { "text": string } | "nothing";

/**
 * `ThreadPoolExecutor`'s getters.
 */
export type Readout = { poolSize: number, activeCount: number, queueSize: number, completedTaskCount: number, largestPoolSize: number, };

export type Reads = { own: number, foreign: number, lost: number, empty: number, };

export type Rejection = "abort" | "caller-runs" | "discard" | "discard-oldest" | "custom";

export type Report = { clock: Clock, ended: Ending, 
/**
 * When the last task ended.
 */
endMs: Instant, 
/**
 * Which limit ended the run.
 */
limit?: Problem, executors: { [key in string]: ExecutorReport }, 
/**
 * By task: those that loads started.
 */
requests: { [key in string]: RequestReport }, 
/**
 * At its peak, if the scenario has a `memory` section.
 */
memory?: MemoryUse, findings: Array<Finding>, advice: Array<Advice>, 
/**
 * In order of creation.
 */
tasks?: Array<TaskReport>, resources?: { [key in string]: ResourceReport }, locks?: { [key in string]: ResourceReport }, state?: { [key in string]: Reads }, counters?: { [key in string]: CounterReport }, breakers?: { [key in string]: BreakerReport }, streams?: { [key in string]: StreamTotals }, };

export type Request = { id: number, previousId: number | null, 
/**
 * Its place among the `of` requests so far, from 1.
 */
number: number, of: number, 
/**
 * In the order in which they were made.
 */
futures: Array<FutureNode>, futuresLeftOut: number, 
/**
 * The request's own task comes first.
 */
rows: Array<SequenceRow>, tasksLeftOut: number, };

export type RequestReport = { 
/**
 * Of the completed ones, since a quick failure is no good service.
 */
latencyMs: Summary, started: number, completed: number, failed: number, rejected: number, dropped: number, };

/**
 * How much there is to see in a scenario's requests.
 */
export type RequestShape = "single" | "nested" | "staged";

export type RequestTotals = { started: number, completed: number, failed: number, rejected: number, dropped: number, };

export type ResourceKind = "connections" | "semaphore" | "bulkhead" | "monitor" | "lock";

export type ResourceReport = { acquired: number, timedOut: number, largestInUse: number, largestQueueSize: number, 
/**
 * Of those who got it.
 */
waitMs: Summary, };

export type ResourceView = { name: string, kind: ResourceKind, permits: number, timeoutMs: Duration | null, isClosed: boolean, inUse: number, 
/**
 * Some of them.
 */
holders: Array<Claimant>, waiting: number, 
/**
 * The first in line.
 */
waiters: Array<Claimant>, oldestWaitMs: Duration | null, timedOut: number, };

export type Returns = "void" | "Future" | "CompletableFuture" | "AsyncResult" | "ListenableFuture" | "other";

export type Role = "plain" | "run-async" | "stage" | "pass-on" | "async-method" | "void-async-method" | "direct-call" | "subtask" | "closing";

export type Row = { name: string, 
/**
 * Its number, if it is a carrier of virtual threads.
 */
carrier: number | null, spans: Array<Span>, };

/**
 * What the JDK insists on, or else throws `IllegalArgumentException`.
 */
export type Rule = "core-negative" | "max-not-positive" | "max-below-core" | "core-above-max" | "keep-alive-negative" | "core-timeout-needs-keep-alive" | "array-needs-capacity";

export type Ruling = { isMet: boolean, bounds: Bounds, found: Reading, 
/**
 * Null if it is met, or is no amount.
 */
missedBy: Reading | null, };

export type RunFile = "tasks" | "series" | "report" | "trace";

/**
 * A pool only ever moves down this list.
 */
export type RunState = "running" | "shutdown" | "stop" | "terminated";

/**
 * Why a scope was cancelled.
 */
export type ScopeEnd = "failure" | "success" | "timeout" | "closed";

/**
 * A list that can be added to: the tasks, the executors, the steps of a block.
 */
export type Section = { key: string, path: string, parts: Array<Part>, 
/**
 * What can be added here.
 */
additions: Array<string>, };

export type SequenceRow = { purpose: Purpose, 
/**
 * Both are null for a task that was never submitted.
 */
api: Api | null, task: number | null, thread: string | null, 
/**
 * From here to its first span, it waited for a thread.
 */
fromMs: Instant, 
/**
 * Its end, or else the present.
 */
toMs: Instant, spans: Array<Span>, 
/**
 * Null until all of its tasks have ended. Of several, one that did not complete.
 */
outcome: Outcome | null, 
/**
 * How many tasks it stands for. Above 1, it has one span, from the first start to the last end.
 */
count: number, };

/**
 * The staged executor from the start of the run to this instant. Each value holds from its
 * `at_ms` to the next. The last point stands at this instant.
 */
export type Series = { 
/**
 * Where the time axis ends.
 */
axisMs: Instant, atMs: Array<Instant>, 
/**
 * The most in the interval, as is `queued`.
 */
threads: Array<number>, core: Array<number>, 
/**
 * Null when unbounded.
 */
max: Array<number | null>, queued: Array<number>, 
/**
 * A second, as are the next five.
 */
submitted: Array<number>, retried: Array<number>, completed: Array<number>, timedOut: Array<number>, failed: Array<number>, rejected: Array<number>, 
/**
 * Milliseconds from submission to end, of the tasks that ended in the interval, or else in
 * the latest one that had any.
 */
p50: Array<number | null>, p95: Array<number | null>, p99: Array<number | null>, 
/**
 * From when until when each slowdown lasts, and each spike of a load.
 */
upsets: Array<[Instant, Instant]>, };

/**
 * One control of a pool. Sizes use `Integer.MAX_VALUE` for "unbounded", as Java does.
 */
export type Setting = { "core": number } | { "max": number } | { "startCostMs": number } | { "keepAliveMs": number } | { "allowCoreTimeout": boolean } | { "rejection": Rejection } | { "prestart": boolean } | { "queue": number } | { "queueType": QueueType } | { "fair": boolean } | { "wakeDelayMs": number } | { "threadName": string } | { "firstThreadNumber": number } | { "preset": Preset } | { "carriers": number } | { "maxConnections": number } | { "acceptCount": number };

export type Shared = { resources: Array<ResourceView>, breakers: Array<BreakerView>, streams: Array<StreamView>, variables: Array<VariableView>, leftOut: number, };

export type Sheet = { id: string, title: Array<TextSpan>, intro: Array<TextSpan>, code: string | null, speed: number, controls: Array<ControlSheet>, question: QuestionSheet | null, moments: Array<MomentSheet>, challenge: ChallengeSheet | null, };

/**
 * What the memory figures are worked out from.
 */
export type Sizes = { stackBytes: number, queuedTaskBytes: number, pausedTaskBytes: number, };

export type Sizing = { 
/**
 * In the order of their values.
 */
cells: Array<SweepCell>, answer: SweepAnswer, executor: string, axes: Array<SweepAxis>, 
/**
 * The sizes of the executor that no axis changes.
 */
kept: Array<[SweptSetting, number]>, goal: SweepGoal, shape: LoadShape, 
/**
 * Tasks a second, of the load that lasts.
 */
rate: number | null, 
/**
 * Started by the load in each cell, over all its runs.
 */
tasks: number, 
/**
 * 1 if nothing in the scenario is random.
 */
runs: number, 
/**
 * How many cells the axes give.
 */
planned: number, little: Little | null, };

/**
 * From, to, what the thread did, the task's number, whether the work was wasted, and the stage
 * whose function it was. The number is 0 when idle, for a task that was never submitted, and where
 * spans too short to see were merged.
 */
export type Span = [Instant, Instant, Activity, number, boolean, StageKind | null];

export type SpringCode = { stack: Stack, 
/**
 * `application.yml`.
 */
properties: string, 
/**
 * With `classes`, one source file.
 */
imports: string, classes: string, };

export type Stack = "mvc" | "mvc-virtual" | "webflux" | "runner";

export type Stage = { executor: string, 
/**
 * As they stand at this instant.
 */
settings: PoolSettings, state: RunState, readout: Readout, totals: Totals, 
/**
 * This executor's latest `decided` line.
 */
decision: Line | null, 
/**
 * Oldest first.
 */
threads: Array<ThreadView>, 
/**
 * Threads from outside that are running a rejected task under caller-runs.
 */
callers: Array<ThreadView>, 
/**
 * Submitters that wait at the concurrency limit, next to go on first, and how many in all.
 */
held: Array<ThreadView>, heldCount: number, 
/**
 * A fork-join pool's workers beyond its parallelism. No one of them is the spare.
 */
spares: number, 
/**
 * `CompletableFuture` starts a thread for each task, and does not use this common pool.
 */
bypassed: boolean, 
/**
 * Next to leave first.
 */
queue: Array<TaskView>, oldestWaitMs: Duration | null, 
/**
 * Tasks that are running or queued, and those that wait in front of the limit on them.
 */
connections: number, backlog: number, 
/**
 * Whether `spring.threads.virtual.enabled` decides its kind.
 */
switchable: boolean, 
/**
 * For virtual threads, event loops and bounded elastic.
 */
carried?: Carried, };

/**
 * How a `CompletableFuture` depends on others.
 */
export type StageKind = "thenApply" | "thenAccept" | "thenCompose" | "thenCombine" | "exceptionally" | "handle" | "allOf" | "anyOf" | "relay";

export type StartCause = "task" | "empty-pool" | "prestart" | "core-raised" | "replacement" | "thief" | "spare";

export type StateKind = "static" | "thread-local" | "inheritable-thread-local" | "mdc" | "scoped-value" | "counter" | "atomic-counter";

export type Statistic = "mean" | "p50" | "p95" | "p99";

export type Story = { number: number, purpose: Purpose, 
/**
 * The id of the request that it is part of.
 */
request: number, kind: WorkKind, api: Api, 
/**
 * Null until it has ended; `started` then tells running from waiting.
 */
outcome: Outcome | null, started: boolean, future: FutureView, wasted: boolean, cancellable: boolean, 
/**
 * Oldest first.
 */
lines: Array<Line>, 
/**
 * Steps in the middle of a long story are left out.
 */
isAbridged: boolean, };

export type Strategy = "buffer" | "drop" | "latest" | "error";

/**
 * Of every subscription to one `stream` step.
 */
export type StreamTotals = { emitted: number, 
/**
 * What got past `take`.
 */
requested: number, received: number, dropped: number, largestBuffer: number, 
/**
 * Subscriptions that ended with an overflow error.
 */
overflows: number, };

/**
 * One `stream` step.
 */
export type StreamView = { place: string, everyMs: Duration | null, strategy: Strategy | null, 
/**
 * The buffer's. Null if it has no limit.
 */
capacity: number | null, prefetch: number, 
/**
 * Of all of its subscriptions.
 */
totals: StreamTotals, 
/**
 * The rest is of the first subscription that is open, if one is.
 */
isOpen: boolean, hasOthers: boolean, buffer: Items, prefetched: Items, demand: number, 
/**
 * How many more items the subscriber has to handle before it requests again.
 */
untilRequest: number, isHandling: boolean, };

export type StuckThread = { waiter: Waiter, 
/**
 * The executor that it belongs to. Null for a caller.
 */
executor: string | null, 
/**
 * The task that it is in the middle of.
 */
task: number | null, };

/**
 * Milliseconds, or null without samples.
 */
export type Summary = { mean: number | null, p50: number | null, p95: number | null, p99: number | null, max: number | null, };

/**
 * A cell is given by its place among the cells.
 */
export type SweepAnswer = { "code": "found", cell: number, closeCall: number | null, } | { "code": "unsure", cell: number, } | { "code": "none", bottleneck: Bottleneck, };

export type SweepAxis = { setting: SweptSetting, 
/**
 * The executor or resource that has the setting, unless it is the whole scenario's.
 */
of: string | null, values: Array<number>, 
/**
 * Where, by Little's law, the threads are all busy all the time.
 */
littleAt: number | null, };

export type SweepCell = { 
/**
 * One for each axis.
 */
values: Array<number>, formula: Formula, verdict: CellVerdict, 
/**
 * The goal's statistic, of the requests that were not lost.
 */
latencyMs: Estimate | null, 
/**
 * A share, from 0 to 1.
 */
lost: Estimate, losses: Losses, };

/**
 * What can be asked about a scenario.
 */
export type SweepChoices = { 
/**
 * Each by its name, with what can be swept for it.
 */
executors: Array<[string, Array<SweptSetting>]>, resources: Array<string>, hasLoad: boolean, hasClients: boolean, 
/**
 * Of the load that lasts.
 */
rate: number | null, };

export type SweepGoal = { statistic: Statistic, underMs: number, 
/**
 * The share of requests that may be lost, from 0 to 1. 0 asks that no run lose any.
 */
lost: number, };

/**
 * What is known before any cell has run.
 */
export type SweepOutline = { executor: string, axes: Array<SweepAxis>, 
/**
 * The sizes of the executor that no axis changes.
 */
kept: Array<[SweptSetting, number]>, goal: SweepGoal, shape: LoadShape, 
/**
 * Tasks a second, of the load that lasts.
 */
rate: number | null, 
/**
 * Started by the load in each cell, over all its runs.
 */
tasks: number, 
/**
 * 1 if nothing in the scenario is random.
 */
runs: number, 
/**
 * How many cells the axes give.
 */
planned: number, little: Little | null, };

/**
 * Either way it has a `path` and a `fault`, whose message is `problem-CODE`.
 */
export type SweepRefusal = Problem | { path: string, fault: Objection, };

/**
 * In the order in which they decide which of two cells is the better answer.
 */
export type SweptSetting = "rate" | "clients" | "threads" | "parallelism" | "carriers" | "max" | "core" | "cpus" | "permits" | "queue";

export type SyncCause = "not-enabled" | "same-bean";

export type TaskReport = { task: string, thread: string | null, submittedMs: Instant, startedMs: Instant | null, endedMs: Instant | null, outcome: Outcome, error: Exception | null, 
/**
 * A function's argument.
 */
input?: string, result?: string, 
/**
 * `error`, with its causes.
 */
thrown?: string, 
/**
 * What its `read` steps found.
 */
reads?: Array<Found>, 
/**
 * The items that its streams gave it.
 */
received?: Array<number>, };

export type TaskView = { number: number, kind: WorkKind, future: FutureView, 
/**
 * Its caller has given up: a timeout or a `cancel`.
 */
wasted: boolean, };

/**
 * A piece of text as the page shows it. None of it is ever HTML.
 */
export type TextSpan = { "text": string } | { "code": string } | { "term": { words: string, term: string, } } | { "figure": Reading };

export type ThreadView = { name: string, activity: Activity, 
/**
 * The innermost of those that were submitted.
 */
task: TaskView | null, 
/**
 * The stage whose function it runs.
 */
stage: StageKind | null, elapsedMs: Duration, 
/**
 * From 0 to 1: how much of the step is done or, when idle, of the keep-alive. Null where
 * the end is not known: an untimed wait, or real computing.
 */
progress: number | null, };

export type Timeline = { fromMs: Instant, toMs: Instant, totalRows: number, 
/**
 * The rows asked for: the threads of every executor, then other threads that matter.
 */
rows: Array<Row>, };

export type TimelineViewport = { firstRow: number, rows: number, 
/**
 * How much time to show. Otherwise the whole run, up to 30 s of it.
 */
windowMs: number | null, };

/**
 * By what tells it from the others.
 */
export type Title = { "code": "tomcat" } | { "code": "event-loop", waits: Waits, } | { "code": "virtual" } | { "code": "jdk", jdk: number, } | { "code": "letter", letter: string, };

export type Totals = { 
/**
 * Each call once, however often `DiscardOldestPolicy` repeats it.
 */
submitted: number, 
/**
 * Calls that reached the rejection handler, whatever it then did.
 */
rejected: number, 
/**
 * On the executor's own threads, as is `failed`.
 */
completed: number, failed: number, dropped: number, skipped: number, 
/**
 * Tasks for which a wait, a future or a scope timed out.
 */
timedOut: number, 
/**
 * How long ended tasks went on after their callers had given up.
 */
wastedMs: Duration, };

export type Transport = { 
/**
 * The clock that is really in use.
 */
clock: Clock, 
/**
 * Why that is the simulator, although real threads were asked for.
 */
fallback: Fallback | null, phase: Phase, nowMs: Instant, 
/**
 * Which step of that instant is on show, unless it is the last.
 */
beat: number | null, 
/**
 * The run is being simulated up to an instant that a link or a changed setting asks for.
 */
isSeeking: boolean, 
/**
 * A changed setting shows its outcome with no playing, so a slider may send as it is dragged.
 */
answersAtOnce: boolean, 
/**
 * This is a simulation of what somebody did on real threads.
 */
replaysLiveRun: boolean, 
/**
 * What `StopAt` asked for, if that is why the run stands still.
 */
stoppedAt: Milestone | null, 
/**
 * How far one can seek: the end of a simulation, or the present of a live run.
 */
extentMs: Instant, speed: number, 
/**
 * Time stands still while the decisions of a burst are shown one after another.
 */
walk: Walk | null, 
/**
 * A live run's past is on show.
 */
recording: boolean, 
/**
 * A run is under way, so the controls call the JDK's setters.
 */
underWay: boolean, 
/**
 * The rate of the steady load that `Steady` began, while it lasts.
 */
steadyRate: number | null, canUndo: boolean, 
/**
 * The limit that ended the run.
 */
limit: Problem | null, 
/**
 * The next frame will differ even without a command.
 */
moving: boolean, };

export type Tuning = { "jdk": number } | { "cpus": number } | { "contextSwitchMs": number } | { "virtualThreads": boolean } | { "permits": [string, number] };

export type VariableView = { name: string, kind: StateKind, reads: Reads, 
/**
 * A static field's one value, or those of the first threads that have one.
 */
values: Array<HeldValue>, hasMore: boolean, 
/**
 * These three are a counter's.
 */
value: number, expected: number, counting: number, };

export type Variant = { title: Title, curves: Curves, ended: Ending, 
/**
 * Which limit ended the run.
 */
limit: Problem | null, requests: RequestTotals, unfinished: number, 
/**
 * Completed requests a second, from the first arrival to the last request's end.
 */
throughput: number, 
/**
 * Of all requests. One that did not complete is slower than any that did, so a percentile
 * that falls among those is null.
 */
latencyMs: Summary, completedLatencyMs: Summary, 
/**
 * That streams gave their subscribers.
 */
items: number, 
/**
 * The next four are each at their peak.
 */
platformThreads: number, virtualThreads: number, stackBytes: number, heapBytes: number, assumed: Sizes, 
/**
 * How long tasks ran on after their callers had given up.
 */
wastedMs: Duration, retries: number, bottleneck: VariantBottleneck | null, findings: Array<Finding>, };

export type VariantBottleneck = { "code": "processors", count: number, } | { "code": "connections", name: string, count: number, } | { "code": "permits", name: string, count: number, } | { "code": "lock", name: string, } | { "code": "threads", name: string, count: number, } | { "code": "connection-limit", name: string, count: number, } | { "code": "blocked-loops", name: string, count: number, } | { "code": "pinned-carriers", count: number, } | { "code": "carriers", count: number, };

export type VariantOutline = { title: Title, knobs: Array<Knob>, };

export type Verdict = "core-thread" | "handed-off" | "queued" | "extra-thread" | "rejected" | "shut-down" | "forked" | "own-thread" | "throttled" | "backlogged" | "connection-refused" | "no-memory-for-thread" | "no-memory-for-task";

/**
 * What the page has room for, so that a frame is sized by pixels and not by tasks.
 */
export type Viewport = { 
/**
 * The executor on the stage and in the charts. Otherwise the first.
 */
executor: string | null, threads: number, 
/**
 * Half are taken from each end of a longer queue.
 */
queued: number, history: number, timeline: TimelineViewport | null, 
/**
 * The task whose story is wanted.
 */
task: number | null, 
/**
 * How many executors to show side by side, each with room for `threads` and `queued`.
 */
lanes?: number, 
/**
 * Lines of the console.
 */
console?: number, followsRequest?: boolean, 
/**
 * That is the first whose id is at least this. Otherwise the first that starts other tasks.
 */
request?: number | null, };

/**
 * Who waits for whom. Each code has a message, `wait-CODE`.
 */
export type Waiter = { "code": "queued", thread: string, task: string, number: number, executor: string, } | { "code": "running", thread: string, task: string, number: number, on: string, } | { "code": "dropped", thread: string, task: string, number: number, executor: string, } | { "code": "termination", thread: string, executor: string, } | { "code": "permit", thread: string, executor: string, } | { "code": "stage", thread: string, on: string, } | { "code": "resource", thread: string, name: string, kind: ResourceKind, on: string, } | { "code": "carrier", thread: string, on: string, } | { "code": "own-thread", thread: string, task: string, number: number, } | { "code": "subtask", thread: string, on: string, } | { "code": "nothing", thread: string, };

/**
 * How the code on an event loop waits.
 */
export type Waits = "non-blocking" | "blocking" | "mixed";

export type Walk = { shown: number, of: number, };

export type What = { "code": "decided" } & Decision | { "code": "dequeued", waitedMs: Duration, queued: number, } | { "code": "started", waitedMs: Duration, byCaller: boolean, } | { "code": "completed", latencyMs: Duration, wastedMs: Duration, byCaller: boolean, } | { "code": "failed", latencyMs: Duration, wastedMs: Duration, byCaller: boolean, exception: Exception, api: Api | null, } | { "code": "skipped" } | { "code": "purged" } | { "code": "dropped", cause: DropCause, } | { "code": "get-timed-out", timeoutMs: Duration, progress: Progress, first: boolean, } | { "code": "future-timed-out", progress: Progress, first: boolean, fallsBack: boolean, } | { "code": "cancelled", interrupt: boolean, api: Api, progress: Progress, } | { "code": "thread-started", cause: StartCause, threads: number, } | { "code": "thread-exited", cause: ExitCause, threads: number, core: number, keepAliveMs: Duration, } | { "code": "changed", change: Change, threads: number, } | { "code": "change-refused", change: Change, rule: Rule, core: number, max: number, } | { "code": "shutdown", active: number, queued: number, } | { "code": "shutdown-now", active: number, queued: number, } | { "code": "terminated" } | { "code": "await-expired", timeoutMs: Duration, shutDown: boolean, } | { "code": "closing" } | { "code": "stopping", running: number, } | { "code": "exited", unfinished: number, } | { "code": "caught", exception: Exception, } | { "code": "mounted", carrier: number, isResumed: boolean, } | { "code": "unmounted", carrier: number, } | { "code": "held-carrier", carrier: number, cause: HoldCause, } | { "code": "no-carrier", ahead: number, } | { "code": "no-permit", kind: ResourceKind, ahead: number, } | { "code": "acquired", kind: ResourceKind, waitedMs: Duration, } | { "code": "permit-refused", kind: ResourceKind, exception: Exception, } | { "code": "resource-closed", inUse: number, } | { "code": "wrote", kind: StateKind, removes: boolean, } | { "code": "read", kind: StateKind, found: Found, value: number | null, } | { "code": "counted", expected: number, value: number, } | { "code": "retrying", attempt: number, of: number, waitMs: Duration, exception: Exception, } | { "code": "breaker-moved", state: BreakerState, calls: number, failed: number, slow: number, } | { "code": "not-permitted", state: BreakerState, } | { "code": "scope-cancelled", cause: ScopeEnd, running: number, } | { "code": "requested", count: number, } | { "code": "received", item: number, } | { "code": "buffered", item: number, buffered: number, } | { "code": "overflowed", item: number, overflow: Overflow, };

/**
 * A mock task, and how its caller submits it.
 */
export type Work = { kind: WorkKind, lengthMs: number, 
/**
 * Draw each length from an exponential distribution, and steady arrivals at random.
 */
random: boolean, api: Api, 
/**
 * The caller waits with `get(timeout)` after `submit`, or sets `orTimeout` after
 * `supplyAsync`. `execute` has no future, and ignores this.
 */
timeoutMs: number | null, };

export type WorkKind = "blocking" | "awaiting" | "cpu" | "failing";

export const TEMPLATE_GROUPS: [string, string[]][] = [["futures",["in-turn","side-by-side","fetches","token-then-call","retries"]],["pools",["separate-pools","join-in-pool","common-pool","two-processors","spare-workers","out-of-memory"]],["spring",["async-mail","same-bean","which-executor","rejected-runner","closing"]],["servers",["three-models","tomcat-grows","tomcat-200","tomcat-backlog","ten-connections","context-switches"]],["reactive",["event-loop","jdbc-on-loop","offload","slow-connections","demand","backpressure"]],["virtual",["carriers","million-threads","pinning","pooled-virtual","thread-local-memory","scope"]],["state",["static-field","thread-local-leak","security-context","scoped-value","lost-updates"]],["resilience",["retry-storm","storm-cured","bulkhead","time-limiter"]],["incidents",["never-above-core","queue-of-one","table-copier","unrelated-bean","timeouts-use-threads","discard-then-get","parents-wait","small-container","pinned-deadlock","ignored-max","health-check","caller-runs-on-loop","lost-trace-id","graceful-shutdown","early-shutdown","resize-order"]]];
