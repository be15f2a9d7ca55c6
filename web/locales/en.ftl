# The words of the first screen. Those of parts that load later are in en/, and errors and
# findings in crate/messages/.
# Java's own names, such as submit() and AbortPolicy, stay as they are in every language.

product-name = Poolscope
page-title = Poolscope: see what a Java thread pool does, and why
tagline = See what a Java thread pool does with your tasks, and why.
loading = Loading the playground…
show-everything = Show everything
show-less = Simple view
templates-open = Templates
import-open = Paste your configuration
code-open = Show as code
compare-open = Compare
    .hint = Threads, reactive or Loom? Run this load on each.
sizing-open = Size a pool

## Units. $value is a number, already written out.

milliseconds = { $value }{ "\u00A0" }ms
seconds = { $value }{ "\u00A0" }s
minutes = { $value }{ "\u00A0" }min
bytes =
    .b = { $value }{ "\u00A0" }B
    .kb = { $value }{ "\u00A0" }KB
    .mb = { $value }{ "\u00A0" }MB
    .gb = { $value }{ "\u00A0" }GB
per-second = { $value } / s
unbounded = no limit
unbounded-sign = ∞
copy = Copy
    .done = Copied
    .refused = Select it to copy
no-value = –
more = +{ $count } more
java-value = “{ $value }”
    .null = null
call =
    .method = { $method }()
    .async = @Async
    .direct = a plain call

## Playing a run

transport = Playback
play = Play
pause = Pause
replay = Replay
reset = Reset
undo = Undo
step-back = Step back
step-forward = Step forward
downloads-open = Download this run
seek = Position in the run
speed = Speed
    .times = { $times }×
clock = How the run is played
    .live = Real threads
    .simulated = Simulated

status-empty = { $clock ->
    [live] Ready to run on real threads
   *[simulated] Ready to simulate
}
status-ready = { status-empty }
status-warming = Starting real threads…
status-playing = { $clock ->
    [live] Running on real threads
   *[simulated] Simulating
}
status-paused = Paused
status-finished = { $clock ->
    [live] The run has ended
   *[simulated] The simulation has ended
}
status-stuck = Stuck: nothing more can happen
status-until = The scenario’s time is up
status-limit = Stopped at a limit
status-seeking = Simulating…
status-recording = Showing the run’s recording
status-walk = Time stands still: step { $shown } of { $of }

fallback-no-shared-memory = This is a simulation: real threads need shared memory, which the browser does not give this page. The pool follows the same rules.
fallback-too-many-threads = This is a simulation: the scenario needs more than the 256 real threads that the page can start. The pool follows the same rules.
fallback-in-frame = This is a simulation: the browser keeps real threads out of a frame.
    .link = Use real threads in a new tab
replay-of-live = This run was made on real threads. The simulator replays the same inputs here, so times may differ a little.
open-own-tab = Open in a new tab
share-open = Share
locked = Locked by the teacher
public-address = Public address of Poolscope
    .why = Students cannot reach this computer. Where have you published the site?
    .wrong = That is not a web address. It looks like https://example.edu/poolscope/
copy-done = Copied.
copy-yourself = The browser would not copy it. It is selected, so copy it yourself.
try-again = Try again
failure-load = The playground could not be loaded.
    .remedy = Check your connection, then press Reset to try again.
failure-crash = The playground stopped unexpectedly.
    .remedy = Reset starts it again, with your scenario kept.
failure-worker-died = One of the real threads died.
    .remedy = Reset starts again, with your scenario kept.
who-waits = Who waits for whom

## The pool's settings

settings-title = Set up the pool
tab-pool = Pool
tab-more = More
tab-build = Build
tab-scenario = Scenario
tab-java = Java
no-executor = This scenario has no executor.
unreadable = “{ $text }” could not be read, so nothing has changed.
    .count = Type a whole number from 0 up, such as 8.
    .duration = Type a time, such as 500 ms, 2 s or 1 min.
    .number = Type a number from 0 up, such as 5 or 0.5.
exact-value = { $field }, exact value
setting-core = Core size
    .hint = Threads to start before any task is queued.
setting-max = Max size
    .hint = The most threads, used once the queue is full.
setting-queue = Queue capacity
    .hint = How many tasks can wait for a thread.
setting-keep-alive = Keep-alive
setting-rejection = When full
    .abort = AbortPolicy
    .caller-runs = CallerRunsPolicy
    .discard = DiscardPolicy
    .discard-oldest = DiscardOldestPolicy
    .custom = Custom handler
setting-preset = Preset
    .none = None
    .fixed = newFixedThreadPool
    .single = newSingleThreadExecutor
    .cached = newCachedThreadPool
    .scheduled = newScheduledThreadPool
setting-core-timeout = Core threads time out too
setting-prestart = Prestart core threads
setting-queue-type = Queue
    .linked = LinkedBlockingQueue
    .array = ArrayBlockingQueue
setting-fair = Fair SynchronousQueue
setting-wake-delay = Time to wake a thread
setting-start-cost = Time to start a thread
setting-thread-name = Thread names
setting-first-number = First thread’s number
effect-at-rest = A change now edits the executor, and reruns any work that it was given.
effect-under-way =
    .simple = Core and max now call the JDK’s setters on the running pool. A new capacity reruns.
    .pool = These now call the JDK’s setters on the running pool. Only capacity reruns.
    .more = Time-out and prestart now call the JDK on the running pool. The others rerun.

## Submitting work

work-title = Give it work
submit-burst = Burst ×{ "\u00A0" }{ $count }
    .hint = { $count } { $kind ->
        [awaiting] awaiting
       *[blocking] blocking
    } tasks at once
submit-blocking = Blocking task
    .hint = Waits { $length }, like a database query
submit-awaiting = Awaiting task
    .hint = Waits { $length } without blocking
submit-cpu = CPU task
    .hint = Computes for about { $length }
submit-failing = Failing task
work-steady = Steady load, for 1 min
steady-off = off
work-kind = Burst and load of
    .blocking = blocking tasks
    .awaiting = awaiting tasks
    .cpu = CPU tasks
    .failing = failing tasks
work-burst-size = Tasks in a burst
work-length = Task length
work-random = Random lengths and arrivals
work-api = Submit with
    .submit = submit()
    .execute = execute()
    .supplyAsync = supplyAsync()
work-timeout =
    .submit = Timeout, by get()
    .supplyAsync = Timeout, by orTimeout()
    .execute = Timeout (needs a future)
no-timeout = none
shutdown = shutdown()
shutdown-now = shutdownNow()

## The stage

stage-title = The pool at work
executor-picker = Executor on the stage
executor-named = Pool “{ $name }”
executors-all = All { $count } executors
executor-label = Executor “{ $name }”
state-shutdown = Shutting down
state-stop = Stopping
state-terminated = Terminated
getter =
    .poolSize = getPoolSize()
    .activeCount = getActiveCount()
    .queueSize = getQueue().size()
    .completedTaskCount = getCompletedTaskCount()
caller-title = Caller
    .hint = your code
caller-runs = The caller runs it itself:
    .short = Caller runs

gates-title = The pool asks, in this order
    .task = The answers for task { $task }
gate-core = Fewer threads than core?
    .rule = core is { $limit }
    .yes = Yes: had { $threads }, core { $core }
    .no = No: had { $threads }, core { $core }
gate-queue = Room in the queue?
    .rule = { $limit ->
        [0] only by hand-off
        [unbounded] always: no limit
       *[other] capacity is { $limit }
    }
    .yes = Yes: { $queued } of { $capacity } taken
    .no = No: { $queued } of { $capacity } taken
    .idle = Yes: a thread is idle
    .nobody = No: no idle thread
gate-max = Fewer threads than max?
    .rule = { $limit ->
        [unbounded] always: no limit
       *[other] max is { $limit }
    }
    .yes = Yes: had { $threads }, max { $max }
    .no = No: had { $threads }, max { $max }
gate-reject = Reject it
gate-shut-down = Closed: shut down
gate-no-memory = Yes, but out of memory
wire-core = yes: new thread
wire-no = no
wire-queue = yes
wire-max = yes: new thread, jumps the queue

queue-title = { $capacity ->
    [0] No queue
    [unbounded] Queue: { $length }, no limit
   *[other] Queue: { $length } of { $capacity }
}
    .fork-join = Queued: { $length }
queue-oldest = oldest { $wait }
queue-hand-off = A SynchronousQueue only hands a task to an idle thread.
queue-list = Queued tasks, next to leave first. The arrow keys choose one.
threads-title = Threads: { $count }
threads-limits = core { $core }, max { $max }
    .fork-join = { $spares ->
        [0] parallelism { $core }
        [one] parallelism { $core } + 1 spare
       *[other] parallelism { $core } + { $spares } spares
    }
    .per-task = { $max ->
        [unbounded] one per task
       *[other] at most { $max }
    }
carrier-name = carrier { $number }
threads-list = The pool’s threads. The arrow keys choose a task.
thread-vacancy = room for a thread
    .rest = room for { $rest } more
    .any = room for any number
activity =
    .starting = starting
    .blocking = blocking
    .computing = computing
    .joining = waiting
    .pinned = pinned
    .ready = ready
    .awaiting = awaiting
    .idle = idle
    .expiring = idle, may retire
    .wasted = wasted work
# $task is a task-label, and $doing an activity.
thread-label = Thread { $thread }: { $doing }.
    .busy = Thread { $thread }: { $doing }. { $task }
task-label = { $kind ->
    [cpu] CPU task { $task }.
    [awaiting] Awaiting task { $task }.
    [failing] Failing task { $task }.
   *[blocking] Blocking task { $task }.
}{ $wasted ->
    [true] { " " }Its caller gave up.
   *[false] { "" }
}
rejected-count = { $count } rejected
rejected-fate = { $policy ->
   *[abort] the caller gets an exception
    [custom] the handler throws
    [discard] dropped silently
    [caller-runs] { $open ->
       *[true] the caller runs it
        [false] dropped silently
    }
    [discard-oldest] { $open ->
       *[true] the oldest is dropped
        [false] dropped silently
    }
}
total =
    .completed = Completed
    .rejected = Rejected
    .failed = Failed
    .timedOut = Timed out
    .dropped = Dropped
    .skipped = Skipped
    .wasted = Wasted work

invite-empty = Press Burst to send this pool many tasks at once.
    .why = Follow each through the four steps above. This line will say where it goes, and why.
invite-ready = Press Play to run this scenario.
    .why = This line will say what the pool does at each step, and why.
invite-waiting = Nothing has happened yet.
    .why = This line will say what the pool does at each step, and why.

## Steps of a run: what happened, and why.
## $task is the task's number, and $thread and $executor are names. In a decision, $threads,
## $idle and $queued are the counts that the task found on arrival. $stage is a method of
## CompletableFuture, $method is the task's name, and $result is a java-value.

line-core-thread = Task { $task } starts a new thread, { $thread }.
    .why = { $threads ->
        [0] The pool had no threads, and below its core size of { $core } each task gets a new one.
        [one] The pool had 1 thread, and below its core size of { $core } each task gets a new one.
       *[other] The pool had { $threads } threads, and below its core size of { $core } each task gets a new one.
    }
line-core-thread-despite-idle = { $idle ->
        [one] Task { $task } starts a new thread, { $thread }, although one is idle.
       *[other] Task { $task } starts a new thread, { $thread }, although { $idle } are idle.
    }
    .why = Below its core size ({ $threads } < { $core }), a pool does not look for an idle thread.
line-handed-off = Task { $task } goes to the idle thread { $thread }.
    .why = The pool has reached its core size, so the task goes to the queue, where that thread was waiting for work.
line-handed-off-directly = Task { $task } is handed to the idle thread { $thread }.
    .why = This queue holds nothing. It accepts a task only if a thread is already waiting for one.
line-queued = Task { $task } waits in the queue.
    .why = The pool has reached its core size of { $core }. It could grow, but does so only when the queue is full.
line-queued-unbounded = Task { $task } waits in the queue.
    .why = The pool has reached its core size of { $core }. It grows only when the queue is full, and this queue never is.
line-queued-at-max = Task { $task } waits in the queue.
    .why = Every thread is busy, and the queue has room.
line-queued-no-threads = Task { $task } goes into the queue of a pool with no threads.
    .why = With a core size of 0, even the first task is queued.
line-queued-until-awake = Task { $task } waits in the queue, although a thread is idle.
    .why = An idle thread is reached only through the queue, and it takes a moment to wake.
line-queued-retry = Task { $task } takes the freed place in the queue.
    .why = DiscardOldestPolicy dropped the oldest task, and then submitted this one again.
line-extra-thread = { $queued ->
        [one] Task { $task } starts an extra thread, { $thread }, and overtakes the queued task.
       *[other] Task { $task } starts an extra thread, { $thread }, and overtakes { $queued } queued tasks.
    }
    .why = The queue is full and the pool is below its max. A new thread begins with the task that caused it.
line-extra-thread-no-queue = Task { $task } starts an extra thread, { $thread }.
    .why = No thread is idle, this queue holds nothing, and the pool is below its max.

line-aborted = { $refusal ->
   *[caller] Task { $task } is rejected, and its caller gets an exception.
    [spring] Task { $task } is rejected, and its caller gets Spring’s TaskRejectedException.
    [stage] Task { $task } is rejected, so its stage fails. Nothing is thrown at anybody.
}
line-rejected = { $policy ->
       *[abort] { line-aborted }
        [custom] Task { $task } is rejected, and the custom handler throws at its caller.
        [caller-runs] Task { $task } is rejected, so its caller, { $thread }, must run it and can submit nothing meanwhile.
        [discard] Task { $task } is rejected, and DiscardPolicy tells nobody.
        [discard-oldest] Task { $task } is rejected, so DiscardOldestPolicy makes room for it.
    }
    .why = The queue is full ({ $queued } of { $capacity }) and the pool has reached its max of { $max }.
line-rejected-no-queue = { line-rejected }
    .why = No thread is idle, this queue holds nothing, and the pool has reached its max of { $max }.
line-rejected-despite-idle = { line-rejected }
    .why = The pool has reached its max of { $max }, and the queue is still full because the idle threads have not woken yet.
line-overflow = Task { $task } is rejected again and again, until its caller’s stack overflows.
    .why = DiscardOldestPolicy drops the oldest queued task and retries, but this queue never holds one.
line-rejected-shut-down = { $policy ->
        [abort] { line-aborted }
        [custom] Task { $task } is rejected, and the custom handler throws at its caller.
       *[other] Task { $task } is rejected, and dropped silently.
    }
    .why = { $policy ->
        [caller-runs] The pool has been shut down, and then even CallerRunsPolicy does not run a task.
        [discard-oldest] The pool has been shut down, and then DiscardOldestPolicy drops the new task, not the oldest.
       *[other] The pool has been shut down, so it takes no new tasks, even if it has room.
    }

line-dequeued = Thread { $thread } takes task { $task } from the queue.
    .why = The thread was free, and this task had waited longest: { $waited }.
line-started = Task { $task } begins on { $thread }.
    .why = It did not have to wait.
line-started-late = Task { $task } begins on { $thread }.
    .why = It was submitted { $waited } earlier.
line-started-by-caller = Task { $task } begins on its caller, { $thread }.
    .why = CallerRunsPolicy runs it inside the call that submitted it, ahead of the queue.
line-completed-by-caller = Task { $task } completes on its caller, { $thread }.
    .why = The caller was held up for { $latency }, and only now can go on. The pool does not count this task.
line-completed = Task { $task } completes on { $thread }.
    .why = It took { $latency } from submission to end.
line-completed-wasted = Task { $task } completes on { $thread }, but its caller has given up.
    .why = It held the thread for { $wasted } after that, for a result that came too late.
line-completed-with-value = Task { $task } returns { $result } on { $thread }.
    .why = { line-completed.why }
line-caller-failed = { $thread } ends with { $exception }.
    .why = Nothing caught the exception, so any steps after it do not run.
line-failed = Task { $task } throws { $exception } on { $thread }.
    .why = Its future keeps the exception and the thread survives. Nothing is printed: only a call such as get() reveals it.
line-failed-completable = { line-failed }
    .why = Its future keeps the exception inside a CompletionException, and passes it on to later stages. Nothing is printed.
line-failed-void-async = { line-failed }
    .why = The @Async method returns void, so its caller never finds out. Spring logs the exception, and the thread survives.
line-failed-uncaught = Task { $task } throws { $exception } on { $thread }.
    .why = It came through execute(), so there is no future to keep the exception, and it escapes into the thread.
line-failed-in-caller = Task { $task } throws { $exception } on its caller, { $thread }.
    .why = The caller ran it inside execute(), so the exception comes out of that very call.
line-failed-wasted = Task { $task } throws { $exception } on { $thread }, but its caller has given up.
    .why = It held the thread for { $wasted } after that.
line-interrupted = Task { $task } is interrupted on { $thread }, and ends early.
    .why = An interrupt ends a wait at once, with InterruptedException.
line-caught = Task { $task } catches { $exception }.
    .why = The rest of its try block is skipped, and it goes on in the catch block.
line-caught-by-thread = { $thread } catches { $exception }.
    .why = The rest of the try block is skipped, and the thread goes on in the catch block.
line-skipped = Thread { $thread } skips task { $task }.
    .why = Its future was cancelled or had timed out before it began, so its code never runs.
line-purged = purge() removes task { $task } from the queue.
    .why = It had been cancelled, but still took up a place.
line-dropped-discarded = Task { $task } is dropped, and will never run.
    .why = The pool rejected it, and the policy throws nothing. If it has a future, that never completes.
line-dropped-evicted = Task { $task } is dropped from the queue, and will never run.
    .why = It was the oldest, so DiscardOldestPolicy gave up its place. If it has a future, that never completes.
line-dropped-returned = shutdownNow() takes task { $task } out of the queue.
    .why = It will never run. If it has a future, that is neither completed nor cancelled.
line-dropped-cancelled = { line-dropped-returned }
    .why = It will never run. A fork-join pool or a closing context cancels a future from submit(). Any other stays incomplete.

line-get-timed-out = { $thread } gives up on task { $task } after { $timeout }.
    .why = { $progress ->
        [queued] A timeout in get() only ends the wait. The task stays in the queue, and can still run.
       *[running] A timeout in get() only ends the wait. The task runs on, and keeps its thread.
        [dropped] The task was dropped, so without the timeout this wait would never have ended.
    }
line-get-timed-out-stage = { $thread } gives up on a stage after { $timeout }.
    .why = A timeout in get() only ends the wait. It neither fails the future nor stops any task.
line-future-timed-out = orTimeout() fails the future of task { $task }.
    .why = { $progress ->
        [queued] Time in the queue counts too. The task keeps its place until a thread reaches it and skips it.
       *[running] The task is not stopped. It keeps its thread to the end, and its result is thrown away.
        [dropped] The task was dropped, so without the timeout its future would never have completed.
    }
line-future-timed-out-stage = orTimeout() fails a stage with TimeoutException.
    .why = A timeout never travels back to the futures before a stage. It stops no task, queued or running.
line-fell-back = completeOnTimeout() completes the future of task { $task } with { $result }.
    .why = { line-future-timed-out.why }
line-fell-back-stage = completeOnTimeout() completes a stage with { $result }.
    .why = { line-future-timed-out-stage.why }
line-cancelled-stage = cancel() cancels a stage.
    .why = Later stages see the exception, but it never travels back. It stops no task, queued or running.
line-cancelled-queued = Task { $task } is cancelled while it is queued.
    .why = It will never run. After cancel() alone, it keeps its place until a thread reaches it and skips it.
line-cancelled-dropped = The future of task { $task } is cancelled.
    .why = The task had already been dropped. Now nobody has to wait for it for ever.
line-cancelled-running = cancel(false) cancels the future of task { $task }, but the task runs on.
    .why = Nothing interrupts it, so it keeps its thread to the end.
line-cancelled-interrupt = cancel(true) cancels the future of task { $task }, and interrupts its thread.
    .why = An interrupt ends a wait at once. It does not stop a computation that never checks for it.
line-cancelled-no-interrupt = cancel(true) cancels the future of task { $task }, but the task runs on.
    .why = A CompletableFuture never interrupts, whatever you pass to cancel().

line-thread-started-task = Thread { $thread } starts.
    .why = A new task needed it.
line-thread-started-empty-pool = Thread { $thread } starts, to serve the queue.
    .why = A task was queued in a pool with no threads, and would otherwise never run.
line-thread-started-prestart = Thread { $thread } starts, with no task of its own.
    .why = Prestarting creates core threads without waiting for tasks to call for them.
line-thread-started-core-raised = Thread { $thread } starts, to serve the queue.
    .why = The core size was raised while tasks were waiting.
line-thread-started-replacement = Thread { $thread } replaces the thread that died.
    .why = The pool makes up for the loss at once, and never reuses a thread’s number.
line-thread-exited-keep-alive = Thread { $thread } retires, which leaves { $threads }.
    .why = It was idle for the keep-alive of { $keepAlive } while the pool was above its core size of { $core }. Any thread can be the one to go: core is only a count.
line-thread-exited-core-timeout = Thread { $thread } retires, which leaves { $threads }.
    .why = It was idle for the keep-alive of { $keepAlive }, and this pool lets even its core threads time out.
line-thread-exited-above-max = Thread { $thread } retires, which leaves { $threads }.
    .why = The pool had more threads than its new max.
line-thread-exited-shutdown = Thread { $thread } exits, which leaves { $threads }.
    .why = The pool has been shut down, and has no more work for it.
line-thread-exited-uncaught = Thread { $thread } dies.
    .why = Its task came through execute() and threw an exception, which nothing caught.

line-core-set = setCorePoolSize() makes the core size { $value }.
    .why = If that is more than before, new threads start now only for tasks that are queued.
line-core-below-size = setCorePoolSize() makes the core size { $value }.
    .why = The pool has more threads than that, but each must be idle for a full keep-alive before it retires.
line-max-set = setMaximumPoolSize() makes the max { $value }.
    .why = That starts no thread, whatever is queued. Max matters only when a new task finds the queue full.
line-max-below-size = setMaximumPoolSize() makes the max { $value }.
    .why = The pool has { $threads } threads. Those too many exit as soon as they are free, and no task is interrupted.
line-keep-alive-set = setKeepAliveTime() makes the keep-alive { $value }.
    .why = If that is shorter, idle threads start their wait again. If it is longer, it applies from their next wait.
line-core-timeout-set = allowCoreThreadTimeOut({ $value }) is called.
    .why = { $value ->
       *[true] Any thread that stays idle for the keep-alive now retires, so the pool can shrink to nothing.
        [false] Idle threads now retire only while the pool is above its core size.
    }
line-policy-set = setRejectedExecutionHandler() changes the policy.
    .why = { $value ->
       *[abort] From now on, the caller of a rejected task gets RejectedExecutionException.
        [caller-runs] From now on, a caller runs its rejected task itself.
        [discard] From now on, a rejected task is dropped silently.
        [discard-oldest] From now on, the oldest queued task is dropped to make room for a rejected one.
        [custom] From now on, a handler of your own throws IllegalArgumentException at the caller.
    }
line-change-refused = The setter throws IllegalArgumentException, and nothing changes.
    .why = { $rule ->
        [core-negative] The core size cannot be below 0.
        [max-not-positive] The max must be at least 1.
        [max-below-core] A max of { $value } would be below the core size of { $core }. Lower the core size first.
       *[core-above-max] A core size of { $value } would be above the max of { $max }. Raise the max first.
        [keep-alive-negative] The keep-alive cannot be below 0.
        [core-timeout-needs-keep-alive] Core threads can time out only if the keep-alive is above 0.
        [array-needs-capacity] An array queue needs a capacity of 1 or more.
    }

line-shutdown = shutdown() closes “{ $executor }” to new tasks.
    .why = What it has already accepted still runs to the end: { $active } running and { $queued } queued.
line-shutdown-now = shutdownNow() stops “{ $executor }”.
    .why = It interrupts the running tasks ({ $active }) and removes the queued ones ({ $queued }). A task that only computes does not notice, and runs on.
line-terminated = “{ $executor }” has terminated.
    .why = It was shut down, and has no threads left. A pool cannot be started again.
line-await-expired = awaitTermination() returns false to { $thread } after { $timeout }.
    .why = { $shutDown ->
       *[true] The pool still has work. This call only waits, and stops nothing.
        [false] Nobody has shut the pool down, and this call only waits.
    }

## The history, and one task's story

history-title = What happened
history-hint = Click a task for its story.
console-open = Console ({ $count })
java-prints = Java’s message
history-empty = Each step will be kept here, with its reason.
story-open = Show the story of task { $task }
story-title = Task { $task }
story-origin = “{ $name }”, sent with { $call }
    .unnamed = sent with { $call }
story-previous = Previous task
story-next = Next task
story-close = Close the story
story-abridged = Steps in the middle are left out.
story-not-yet = At this point of the run, there is no such task.
story-wasted = { $state ->
    [running] Wasted work: its caller gave up, but it still holds a thread.
    [queued] Its caller gave up, but it still takes a place in the queue.
   *[other] Its caller gave up before it ended.
}
future-state = Its future
    .none = None
    .pending = Pending
    .completed = Completed
    .failed = Failed
    .cancelled = Cancelled
    .timed-out = Timed out
task-state = The task
    .queued = Queued
    .running = Running
    .completed = Completed
    .failed = Failed
    .rejected = Rejected
    .dropped = Dropped
    .skipped = Skipped
    .unfinished = Unfinished
cancel = cancel({ $interrupt })

## The timeline and the charts

timeline-title = { $count ->
    [0] Timeline
    [one] Timeline of 1 thread
   *[other] Timeline of { $count } threads
}
timeline-label = { $count ->
    [one] A timeline of 1 thread. The history tells the same in words.
   *[other] A timeline of { $count } threads. The history tells the same in words.
}
timeline-empty = Each thread will get a row here, showing what it did and when.
timeline-key =
    .starting = starting
    .queued = queued
    .blocking = blocking
    .computing = computing
    .joining = waiting
    .pinned = pinned
    .blocked = loop blocked
    .ready = ready
    .awaiting = awaiting
    .idle = idle
    .wasted = wasted
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Auto

chart-pool = Threads and queue over time
chart-threads = Threads
chart-queue = Queue length
chart-outcomes = Outcomes a second
chart-latency = Latency, submit to end
chart-ready = Ready to run
chart-requests = Requests a second
chart-request-latency = Latency of completed requests
chart-upset = shaded: slowdown or spike
chart-at = at { $time }
chart-cursor = { $chart }: time cursor
# $values lists each line's name and value.
chart-reading = At { $time }: { $values }
table-open = { $chart }, as a table
chart-table = The values of a row hold until the next row.
    .time = Time
    .upset = From { $from } to { $to } there is a slowdown or a spike.
timeline-table = What is in view: threads { $first } to { $last } of { $all }, from { $from } to { $to }. Scroll or zoom the timeline for the rest.
    .thread = Thread
    .from = From
    .to = To
    .doing = Doing
    .task = Task
trace =
    .threads = threads
    .core = core
    .max = max
    .queued = queued
    .submitted = sent
    .retried = retries
    .completed = completed
    .timedOut = timed out
    .failed = failed
    .rejected = rejected
    .p50 = p50
    .p95 = p95
    .p99 = p99

## The scenario editor

editor-label = The scenario, in YAML or JSON
editor-accepted = This is the scenario on the stage. Edits apply as you type.
editor-checking = Checking…
editor-kept = The stage keeps the last good scenario.
editor-go-to = Go to line { $line }
editor-restore = Restore the last good text
editor-unavailable = The editor could not be loaded. Check your connection, and open this tab again.

menu-open = More
lecture-open = Lecture
    .hint = Full screen, for a projector
course-open = Lessons
course-invitation = New here? Start with the first lesson
language = Language
