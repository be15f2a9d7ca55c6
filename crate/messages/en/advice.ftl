## Advice: risks in a scenario's set-up, which its load may not have met

advice-unbounded-queue = The queue of “{ $executor }” has no limit. If tasks come faster than { $threads ->
    [one] its 1 thread ends
   *[other] its { $threads } threads end
} them, none is rejected: each waits longer than the last, until memory runs out.
advice-queue-outlasts-timeout = The queue of “{ $executor }” can hold a task for longer than its caller’s timeout of { $timeout }, at { $task } a task on { $threads ->
    [one] 1 thread
   *[other] { $threads } threads
}. The pool then works on answers that nobody waits for.
advice-discards-awaited = When “{ $executor }” is full, { $policy ->
    [discard] DiscardPolicy
   *[discard-oldest] DiscardOldestPolicy
} drops a task and tells nobody. Its future never completes, so its caller waits { $forEver ->
    [true] for ever
   *[false] all of its { $timeout } for nothing
}.
advice-blocks-common-pool = “{ $task }” blocks on the common pool, whose { $threads ->
    [one] 1 worker is
   *[other] { $threads } workers are
} shared by the whole JVM. A worker that blocks is not replaced, so other futures and parallel streams have to wait.
advice-blocks-event-loop = “{ $task }” blocks on the event loop “{ $executor }”, which has only { $threads ->
    [one] 1 thread
   *[other] { $threads } threads
} for all of its tasks. Meanwhile every other task of that thread stands still.
advice-more-threads-than-connections = “{ $executor }” can have { $threads ->
    [2147483647] any number of
   *[other] { $threads }
} threads, but “{ $resource }” has { $connections ->
    [one] 1 connection
   *[other] { $connections } connections
}, enough to keep { $fit } of them busy. The others add no throughput: they wait for a connection, and fail if that times out.
