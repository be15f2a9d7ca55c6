# Errors and findings. The page, the JavaScript API and the command line all read this file.

## A refused scenario

problem-syntax = This is not valid YAML or JSON: { $detail }
problem-empty = The scenario is empty.
problem-unknown-key = There is no key “{ $key }” here. The keys are: { $known }.
problem-unknown-choice = “{ $found }” is not one of: { $known }.
problem-unknown-name = { $kind ->
    [task] There is no task named “{ $name }” under tasks.
    [executor] There is no executor named “{ $name }” under executors.
    [resource] There is no resource named “{ $name }” under resources.
    [breaker] There is no circuit breaker named “{ $name }” under breakers.
    [state] There is nothing named “{ $name }” under state.
    [figure] There is no figure named “{ $name }” under figures.
    [lesson] There is no lesson named “{ $name }”.
    [control] There is no control named “{ $name }”.
    [method] There is no method named “{ $name }” under spring.methods.
   *[future] No earlier step in this block, or around it, has “as: { $name }”.
}
problem-misspelt = “{ $found }” is not known here. Did you mean “{ $nearest }”?
problem-missing-key = The key “{ $key }” is missing.
problem-no-value = This has no value. Give it one, or remove it.
problem-expected = Expected { $expected ->
    [map] keys with values, such as “key: value”
    [list] a list
    [text] text
    [flag] true or false
    [whole] a whole number
    [number] a number
    [size] a whole number or “unbounded”
    [rate] a number of tasks a second
    [time] a number with a unit (ns, us, ms, s, m or h), such as 2s
    [bytes] a size with a unit (B, KB, MB or GB), such as 1MB
    [probability] a number from 0 to 1
    [step] a step, such as “block: 2s”
    [distribution] one distribution, such as {"{"}exponential: 10ms{"}"}
    [pattern] a name with one %d for the thread’s number, such as io-%d
   *[other] something else
}, but found { $found }.
problem-out-of-range = This must be from { $least } to { $most }.
problem-version = This release reads scenarios of version 1, not { $found }.
problem-illegal = { $rule ->
    [core-negative] Core cannot be below 0.
    [max-not-positive] Max must be at least 1. Left out, it equals core.
    [max-below-core] Max cannot be below core.
    [core-above-max] Core cannot be above max, so raise max first.
    [keep-alive-negative] The keep-alive cannot be below 0.
    [core-timeout-needs-keep-alive] Core threads can time out only if the keep-alive is above 0.
   *[array-needs-capacity] A linked or array queue needs a capacity of 1 or more.
} Java refuses it with { $java }
problem-conflict = “{ $key }” cannot be used together with “{ $other }”.
problem-needs = “{ $key }” needs “{ $other }” as well.
problem-not-one-step = A step has one key, but this one has { $keys }. Start each step with a dash, and indent its fields under it.
problem-no-future = execute returns no future to name. Use submit or supplyAsync.
problem-not-completable = “{ $name }” is a plain Future, and this needs a CompletableFuture, such as supplyAsync gives.
problem-needs-jdk = This needs JDK { $since } or later.
problem-not-resizable = “{ $name }” comes from newSingleThreadExecutor, which hides this method.
problem-only-in = “{ $key }” means nothing here. It belongs in “{ $place }”.
problem-no-such-method = An executor of the kind of “{ $name }” has no such method.
problem-is-list = “{ $name }” is a list of futures, and this needs a single one. allOf or anyOf makes one of it.
problem-outer-name = “{ $name }” is already a name outside this block. Choose another.
problem-not-last = The steps after this one could never run.
problem-not-async-form = Only the Async form of this step takes an executor.
problem-composes-nothing = The function of thenCompose must end with “returnFuture”. To return a value, use thenApply.
problem-only-one = Only one can have “{ $key }”.
problem-needs-spring = This needs a “spring” section in the scenario.
problem-returns-no-future = “{ $name }” returns no future to name. Give it “returns: CompletableFuture”.
problem-listenable-future-removed = Spring 7 has no ListenableFuture. Return a CompletableFuture, or set “framework: 6”.
problem-endless = This load would never end. Give it a “count” or an “until”, or give the scenario an “until”.
problem-endless-stream = This stream would never end. Give it a “count” or a “take”, or give it an “every” and the scenario an “until”.
problem-two-kinds-of-lock = “{ $name }” is used both by synchronized and by reentrantLock, which would not keep each other out. Give the two locks different names.
problem-wrong-state = This step does not work on “{ $name }”. { $kind ->
    [counter] A counter takes only “increment”.
    [atomic-counter] A counter takes only “increment”.
    [scoped-value] A scoped value takes “where” and “read”.
   *[other] It takes “set”, “read” and “remove”.
}
problem-not-for-scope = A scope starts a thread for each subtask, so “{ $name }” must be of kind virtual or thread-per-task, with no limit.
problem-not-exportable = “{ $name }” cannot be exported: { $name ->
    [memory] a real JVM has its own memory, and cannot be given these sizes
    [startCost] a real thread takes its own time to start
    [wakeDelay] a real thread takes its own time to wake
    [contextSwitch] a real processor takes its own time to switch
    [carriers] a JVM has one set of carriers, and these executors differ
    [tomcat] it needs Tomcat. A “pool” with “core” equal to “max” comes close
    [maxConnections] it needs Tomcat. A resource of kind “semaphore” comes close
    [event-loop] it needs Netty. Kind “virtual” frees a waiting task’s thread too
    [bounded-elastic] it needs Reactor. A “pool” comes close
    [stream] it needs Reactor
    [blockMono] it needs Reactor. “awaitFuture” does not
    [breakers] a circuit breaker needs Resilience4j
   *[other] it needs more than the JDK
}. Change or remove it to get a Java program.
problem-too-large = { $limit ->
    [bytes] A scenario can have at most { $most } bytes.
    [nesting] This is nested more than { $most } levels deep.
    [values] A scenario can have at most { $most } keys and values, with its aliases written out.
    [characters] A name or a text can have at most { $most } characters.
    [written-steps] A scenario’s tasks can have at most { $most } steps together. Use “repeat” or “count” for what is the same.
    [executors] A scenario can have at most { $most } executors.
    [entries] This section can have at most { $most } entries.
    [items] The run was stopped with { $most } items waiting in its streams. Is a buffer unbounded?
    [lesson-steps] A lesson’s run can have at most { $most } steps. Use fewer tasks.
    [tasks-alive] The run was stopped with { $most } tasks waiting or running at once. Does a task keep submitting itself, or is the load far above what the pool can do?
    [futures] The run was stopped with { $most } futures alive at once.
    [threads] The run was stopped with { $most } threads alive at once.
    [live-threads] This needs more than { $most } real threads. The simulator can run it.
    [tasks] The run was stopped after { $most } tasks. Does a task keep submitting itself?
    [steps] The run was stopped after { $most } steps in which no time passed. Does a task keep submitting itself?
    [turns] The run was stopped after { $most } turns of its loops.
    [file-rows] This file can list at most { $most } tasks, and the run has more. Give the scenario fewer tasks, or an earlier until.
    [file-megabytes] This file would be larger than { $most } MB, which is the limit. Give the scenario fewer tasks, or an earlier until.
    [recording] This run is too long to download: only its latest { $most } steps have been kept. Simulate it, or make it shorter.
    [rows] A report can list at most { $most } tasks. Run it without the list.
   *[years] The run was stopped after { $most } years.
}
problem-damaged-link = This link is damaged. It may have been cut short when it was copied.
problem-no-tools = This part of the playground could not be loaded. Check your connection, and try again.
problem-still-used = It is still needed by { $by }. Change or remove that first.
problem-form-is-stale = The scenario has changed meanwhile. Please try again.
problem-no-shared-memory = Real threads need shared memory, which the browser does not give this page.

## Findings

finding-max-unreachable = “{ $executor }” will never reach its max of { $max }. A pool grows only when its queue is full, and this queue is unbounded, so it stays at { $size ->
    [one] 1 thread
   *[other] { $size } threads
}.
finding-deadlock = Deadlock: { $threads ->
    [one] a thread waits, with no timeout, for work that cannot happen until it stops waiting.
   *[other] { $threads } threads wait, with no timeout, for work that cannot happen until they stop waiting.
}
finding-never-completes = { $threads ->
    [one] A thread waits
   *[other] { $threads } threads wait
} for ever: the future of a dropped task never completes, and get() has no timeout.
finding-out-of-memory = { $memory ->
    [stacks] OutOfMemoryError: there was no room for the stack of another thread of “{ $executor }”. A pool with a max would have reused its threads.
    [paused] OutOfMemoryError: the tasks under way on “{ $executor }”, with what their threads keep, filled the heap. Limit how many run at once, or keep less on each thread.
   *[heap] OutOfMemoryError: tasks queued for “{ $executor }” filled the heap. A bounded queue would have rejected them instead.
}
finding-not-async = { $cause ->
    [not-enabled] “{ $method }” runs on its caller’s thread, with no warning: @Async does nothing without @EnableAsync or <task:annotation-driven/>.
   *[same-bean] “{ $method }” runs on its caller’s thread, with no warning: a call from the same bean does not pass Spring’s proxy. Move it to another bean.
}
finding-fallback-executor = Each call of “{ $method }” starts a new thread, because Spring found no one executor to use. Mark a pool @Primary, call it taskExecutor, or name it in @Async.
finding-obsolete = { $returns ->
    [AsyncResult] “{ $method }” returns an AsyncResult, deprecated since Spring 6. Return CompletableFuture.completedFuture(value) instead.
   *[ListenableFuture] “{ $method }” returns a ListenableFuture, which Spring 7 has removed. Return a CompletableFuture instead.
}
finding-startup-failed = The application failed to start: its ApplicationRunner ended with { $exception }, so Spring Boot closed the context.
finding-keeps-jvm-alive = main has ended, but the JVM cannot exit: the idle threads of “{ $executor }” are not daemons, and nothing shuts it down.
finding-no-effect = With virtual threads switched on, these settings of “{ $executor }” limit nothing: { $keys }. Each task gets a new virtual thread. To limit them, use a semaphore.
finding-switch-ignored = spring.threads.virtual.enabled does nothing before JDK 21, and Spring Boot does not say so. The pools stay as they are.
finding-pooled-virtual-threads = “{ $executor }” pools virtual threads, so tasks queue for them just as for platform threads. They are cheap: start one for each task, and limit what is scarce with a semaphore.
finding-pinned = { $waits ->
    [one] One wait
   *[other] { $waits } waits
} on “{ $executor }” pinned a carrier, which could run no other virtual thread meanwhile. A native call always pins, and synchronized does up to JDK 23; a ReentrantLock never does.
finding-state-leak = { $reads ->
    [one] One read
   *[other] { $reads } reads
} of “{ $name }” found another request’s value. { $kind ->
    [static] A static field is shared by every thread. Keep a request’s data in its own variables.
   *[other] A thread-local belongs to the thread, and this thread serves many requests. Remove it after each, and do not keep it across an await.
}
finding-context-lost = { $reads ->
    [one] One read
   *[other] { $reads } reads
} of “{ $name }” found nothing, although the request had set it. { $kind ->
    [static] Another request removed it meanwhile.
    [scoped-value] A scoped value reaches the subtasks of a scope, but no executor’s tasks.
   *[other] A thread-local does not follow a task to another thread, unless a decorator copies it and then restores what was there.
}
finding-lost-updates = “{ $name }” is { $value }, after { $expected } increments. Threads read the same value and overwrote each other’s. An atomic counter loses none.

## Who waits for whom

wait-queued = { $thread } waits for task { $number } ({ $task }), which is queued in “{ $executor }” behind threads that all wait.
wait-running = { $thread } waits for task { $number } ({ $task }), whose thread { $on } is waiting too.
wait-dropped = { $thread } waits for task { $number } ({ $task }), which “{ $executor }” dropped.
wait-termination = { $thread } waits in close() for “{ $executor }” to terminate.
wait-permit = { $thread } waits for “{ $executor }” to fall below its concurrency limit.
wait-nothing = { $thread } waits for a future that nothing is left to complete.
wait-stage = { $thread } waits for a stage that { $on } would run next, but that thread is waiting too.
wait-resource = { $thread } waits for { $kind ->
    [connections] a connection of “{ $name }”, held by { $on }
    [monitor] the monitor “{ $name }”, held by { $on }
    [lock] the lock “{ $name }”, which is in the hands of { $on }
   *[other] a permit of “{ $name }”, held by { $on }
}, which is waiting too.
wait-carrier = { $thread } could go on, but has no carrier: { $on } pins one, and no other is free.
wait-own-thread = Task { $number } ({ $task }) could go on, but only on { $thread }, which is blocked in another task.
wait-subtask = { $thread } waits in its scope for a subtask, whose thread { $on } is waiting too.
