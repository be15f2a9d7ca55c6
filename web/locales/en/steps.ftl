## Steps of a run that the first screen’s pool cannot take: what happened, and why.
## The arguments are those of the steps in en.ftl. $subject names a resource, a lock, a variable
## or a breaker, and $carrier is a carrier's number.

# Begins a sentence.
line-who = { $submitted ->
   *[true] Task { $task }
    [false] { $thread }
}
line-arrives = { $retry ->
   *[false] Task { $task }
    [true] Task { $task } leaves the backlog and
}

## Tomcat

line-tomcat-core-thread = { line-arrives } starts a new thread, { $thread }.
    .why = Tomcat had fewer threads than its min-spare of { $core }.
line-tomcat-handed-off = { line-arrives } goes to the idle thread { $thread }.
    .why = Tomcat uses an idle thread first, if it has one.
line-tomcat-extra-thread = { line-arrives } starts a new thread, { $thread }.
    .why = No thread was idle, and Tomcat is below its max. It grows before it queues, which is the opposite of the JDK’s pool.
line-tomcat-queued = { line-arrives } waits in the queue.
    .why = Tomcat has reached its max of { $max }, and every thread is busy. A thread that only waits for I/O is busy too.
line-tomcat-rejected = Task { $task } is rejected.
    .why = Tomcat has reached its max of { $max }, every thread is busy, and the queue is full ({ $queued } of { $capacity }).
line-backlogged = Task { $task } waits in the backlog.
    .why = The server has as many connections as maxConnections allows. The operating system holds this one, and no thread sees it until another closes.
line-connection-refused = The client of task { $task } cannot connect.
    .why = The server is at maxConnections, and the backlog in front of it is full too. Linux then ignores a new connection, and its client hangs until it gives up. Here it gives up at once.
line-dropped-unaccepted = Task { $task } is dropped from the backlog, and will never run.
    .why = The server was shut down before it accepted this connection.
line-tomcat-started = Thread { $thread } starts, with no task of its own.
    .why = Tomcat starts its min-spare threads in advance, so that the first requests need not wait for one.

## Virtual threads

line-virtual-own-thread = { line-arrives } gets a new virtual thread, { $thread }.
    .why = A virtual thread is cheap, so each task gets its own and none is reused. It runs only while it is mounted on a carrier, which is a real thread.
line-virtual-exited = The virtual thread { $thread } ends, which leaves { $threads }.
    .why = It was made for one task. Its carrier lives on, for other virtual threads.
line-virtual-mounted = { $thread } is mounted on carrier { $carrier }.
    .why = That carrier was free. It now runs this virtual thread until it waits or ends: there is no time slicing.
line-virtual-resumed = { $thread } is mounted again, on carrier { $carrier }.
    .why = Its wait is over. It goes on where it stopped, on whichever carrier is free.
line-virtual-unmounted = { $thread } waits, and unmounts from carrier { $carrier }.
    .why = Its stack is parked on the heap, so the wait holds no real thread. The carrier is free for another virtual thread.
line-virtual-held-carrier = { $thread } waits, and pins carrier { $carrier }.
    .why = { $cause ->
        [native] A native call is on its stack, and that cannot be moved to the heap. The carrier can run nothing else meanwhile.
       *[monitor] Up to JDK 23, a virtual thread cannot unmount inside synchronized, or while it waits to enter. The carrier can run nothing else meanwhile.
    }
line-virtual-no-carrier = { $thread } is ready to run, but has no carrier.
    .why = { $ahead ->
        [0] Every carrier is taken, and none is ever taken away. It is first in line.
       *[other] Every carrier is taken, and none is ever taken away. It waits in line, behind { $ahead }.
    }

## Event loops

line-event-loop-core-thread = { line-arrives } is dealt to a new loop, { $thread }.
    .why = Tasks are dealt to the loops in turn. Each stays on its loop to the end, as a connection does.
line-event-loop-handed-off = { line-arrives } is dealt to the loop { $thread }, which is free.
    .why = { line-event-loop-core-thread.why }
line-event-loop-queued = { line-arrives } is dealt to the loop { $thread }, and must wait for it.
    .why = It was that loop’s turn, and the loop is busy with another task. A task never moves to another loop, even an idle one.
line-event-loop-unmounted = { line-who } awaits, and frees the loop { $thread }.
    .why = A non-blocking wait only leaves a callback behind. The loop serves its other connections meanwhile.
line-event-loop-resumed = { line-who } goes on, on its loop { $thread }.
    .why = What it awaited has come, and the loop is free to run its callback.
line-event-loop-held-carrier = { line-who } blocks the loop { $thread }.
    .why = A blocking wait keeps the thread, so every other connection of this loop stalls until it ends. Await instead, or offload the work.
line-event-loop-no-carrier = { line-who } could go on, but its loop { $thread } is busy.
    .why = { $ahead ->
        [0] A loop runs one task at a time, and never interrupts it. This one is next.
       *[other] A loop runs one task at a time, and never interrupts it. This one waits in line, behind { $ahead }.
    }
line-event-loop-failed-uncaught = { line-failed }
    .why = It came through execute(), so no future keeps the exception. The thread survives, and goes on with its other tasks.

## Reactor's boundedElastic()

line-bounded-elastic-extra-thread = Task { $task } starts a new thread, { $thread }.
    .why = No thread was idle, and boundedElastic is below its cap of { $max }. Its threads are there to be blocked, so that the loops need not be.
line-bounded-elastic-handed-off = Task { $task } goes to the idle thread { $thread }.
    .why = boundedElastic takes the thread that became idle last, so that the others can retire.
line-bounded-elastic-queued = Task { $task } joins the queue of { $thread }.
    .why = boundedElastic is at its cap of { $max }, and this thread had the shortest queue. The task stays there, even if another thread is free sooner.
line-bounded-elastic-rejected = Task { $task } is rejected.
    .why = boundedElastic is at its cap of { $max }, and each thread’s own queue is full, with { $capacity }.
line-bounded-elastic-exited = Thread { $thread } retires, which leaves { $threads }.
    .why = It was idle for { $keepAlive }, and boundedElastic keeps no thread for longer.

## Structured concurrency

line-subtask-forked = Task { $task } is forked, on a new thread, { $thread }.
    .why = Each subtask of a scope gets a thread of its own, and cannot outlive the scope.
line-subtask-failed = { line-failed }
    .why = It is a subtask, so its scope learns of the exception, and decides what becomes of the others.
line-subtask-interrupted = { line-interrupted }
    .why = An interrupt ends a wait at once. That is how a cancelled scope stops its subtasks.
line-scope-cancelled = { $running ->
        [0] The scope of { $thread } is cancelled.
        [one] The scope of { $thread } is cancelled, and interrupts the subtask that still runs.
       *[other] The scope of { $thread } is cancelled, and interrupts the { $running } subtasks that still run.
    }
    .why = { $cause ->
       *[failure] It needs all of its subtasks to succeed, and one has failed, so the others’ work is of no use.
        [success] It needs only one result, and now has it.
        [timeout] Its time is up. Unlike a future’s timeout, a scope’s stops the work too.
        [closed] Its owner is leaving with an exception, and no subtask may outlive its scope.
    }

## Resources and locks

line-permit = { $kind ->
    [connections] a connection of “{ $subject }”
    [monitor] the monitor “{ $subject }”
    [lock] the lock “{ $subject }”
   *[other] a permit of “{ $subject }”
}
line-no-permit = { line-who } waits for { line-permit }.
    .why = { $kind ->
        [monitor] Another thread is inside synchronized on the same object.
        [lock] Another thread holds it.
       *[other] All are in use, and more threads would not add any.
    } { $ahead ->
        [0] It is first in line.
       *[other] It is in line, behind { $ahead }.
    }
line-acquired = { line-who } gets { line-permit }.
    .why = Its holder has given it back, and this one had waited longest: { $waited }.
line-permit-refused = { line-who } does not get { line-permit }.
    .why = { $kind ->
        [bulkhead] The bulkhead is full. It turns calls away, so that one slow service cannot take every thread.
        [connections] No connection came free within the timeout, so the pool throws.
       *[other] It did not come free within the timeout.
    }
line-resource-closed = The connection pool “{ $subject }” is closed.
    .why = Whoever asks for a connection now gets an SQLException, and whoever already waits gets nothing until their timeout. Those in use ({ $inUse }) are left to finish.

## State

line-wrote = { line-who } sets “{ $subject }”.
    .why = { $kind ->
        [static] A static field is one place for every thread, so this overwrites whatever another request put there.
       *[other] The value belongs to the thread { $thread }, not to the task. It stays there until something removes or replaces it.
    }
line-removed = { line-who } clears “{ $subject }”.
    .why = { $kind ->
        [static] A static field is one place for every thread, so it is now empty for all of them.
       *[other] The next task on { $thread } will find nothing left over.
    }
line-read-own = { line-who } reads “{ $subject }”, and finds its own request’s value.
    .why = { $kind ->
        [static] No other request happened to set it meanwhile.
        [scoped-value] A scoped value is bound for one call and its subtasks, and nothing can change it.
       *[other] That is what the thread { $thread } holds.
    }
line-read-foreign = { line-who } reads “{ $subject }”, and finds another request’s value.
    .why = { $kind ->
        [static] A static field is shared by every thread, and another request was the last to set it.
        [inheritable-thread-local] The thread { $thread } copied it once, when it was created, or an earlier task left it there.
       *[other] The value belongs to the thread { $thread }, and another request’s task left it there.
    }
line-read-lost = { line-who } reads “{ $subject }”, and finds nothing, although its request set it.
    .why = { $kind ->
        [static] Another request cleared it meanwhile.
        [scoped-value] A scoped value reaches only the subtasks of a scope, and no task on an executor.
       *[other] The value belongs to a thread, and does not follow the work. { $thread } never had it, or it was cleared there.
    }
line-read-empty = { line-who } reads “{ $subject }”, and finds nothing.
    .why = Its request has no value there, and no other has left one behind.
line-counted = { line-who } has finished incrementing “{ $subject }”, which is { $value }.
    .why = That is all { $expected } increments so far.
line-counted-short = { line-who } has finished incrementing “{ $subject }”, which is { $value } and not { $expected }.
    .why = count++ reads, adds and writes. Two threads that read the same value write the same result, and one increment is lost.

## Resilience

line-retrying = { line-who } will try again in { $wait }.
    .why = Attempt { $attempt } of { $of } threw { $exception }. Each new attempt is more load on whatever failed.
line-breaker-open = The circuit breaker “{ $subject }” opens.
    .why = Of its last { $calls } calls, { $failed } failed and { $slow } were slow, which reaches its threshold. For a while it lets no call through, so that the service can recover.
line-breaker-half-open = The circuit breaker “{ $subject }” is half-open.
    .why = Its wait is over, so it lets a few trial calls through. They decide whether it closes or opens again.
line-breaker-closed = The circuit breaker “{ $subject }” closes.
    .why = Enough of its { $calls } trial calls went well, so every call may pass again.
line-not-permitted = { line-who } is turned away by the circuit breaker “{ $subject }”.
    .why = { $state ->
        [half-open] It is half-open, and has let all of its trial calls through already.
       *[open] It is open, so the call fails at once, and puts no load on the service.
    }

## Backpressure

line-requested = { $count ->
        [one] { line-who } requests 1 item.
       *[other] { line-who } requests { $count } items.
    }
    .why = A subscriber gets only what it asks for. It asks for its prefetch first, and for more each time that it has handled three quarters as many.
line-received = { line-who } takes item { $item }.
    .why = It had requested it, and is done with the one before.
line-buffered = Item { $item } waits in the buffer, which now holds { $buffered }.
    .why = The source cannot wait, and the subscriber has not asked for more yet.
line-overflowed = Item { $item } is dropped.
    .why = { $overflow ->
        [drop-oldest] The subscriber has not asked for more, and a newer item takes this one’s place.
       *[drop-latest] The subscriber has not asked for more, and there is no room to keep it.
    }
line-overflow-error = Item { $item } overflows, and the stream will end with an error.
    .why = The source cannot wait, the subscriber has not asked for more, and there is no room to keep it. The error comes after the earlier items.

## Fork-join pools, a thread per task, and memory

line-new-worker = Task { $task } starts a new worker, { $thread }.
    .why = A fork-join pool starts workers on demand, up to its parallelism of { $core }.
line-woken-worker = Task { $task } wakes the idle worker { $thread }.
    .why = Fewer workers were active than the pool’s parallelism of { $core }.
line-queued-fork-join = Task { $task } waits for a worker.
    .why = The pool has the workers for its parallelism of { $core }, and a long queue adds none. A worker that sleeps or waits for I/O still counts as active.
line-forked = Task { $task } goes into the deque of { $thread }, the worker that submitted it.
    .why = Each fork-join worker keeps its own new tasks. It runs them itself, unless a free worker steals them first.
line-own-thread = Task { $task } gets a thread of its own, { $thread }.
    .why = This executor has no queue and reuses nothing: each task starts a thread, which ends with it.
line-own-thread-spring = { line-own-thread }
    .why = SimpleAsyncTaskExecutor is not a pool: each task starts a thread, which ends with it.
line-own-thread-bypass = { line-own-thread }
    .why = Before JDK 25, CompletableFuture does not use a common pool with a parallelism of 1. It starts a thread for each task, without limit.
line-throttled = { $thread } is held up while it submits task { $task }.
    .why = The concurrency limit of { $max } is reached. There is no queue, so the submitter itself waits until a task ends.
line-rejected-at-limit = Task { $task } is rejected.
    .why = The concurrency limit of { $max } is reached, and this executor throws instead of making the submitter wait.
line-no-memory-for-thread = Task { $task } gets no thread: OutOfMemoryError.
    .why = Each thread needs memory for its stack, and there is no room for one more.
line-no-memory-for-task = Task { $task } cannot be queued: OutOfMemoryError.
    .why = Each queued task takes memory, and those that are waiting have filled the heap.
line-dequeued-fork-join = Worker { $thread } takes task { $task }, which has waited { $waited }.
    .why = A fork-join worker looks in its own deque first, and then steals from others. It may also run a task in place of waiting for a result.
line-cancelled-fork-join = cancel(true) cancels the future of task { $task }.
    .why = A fork-join pool interrupts the task only from JDK 25, and only if it was submitted from outside. Otherwise it runs on.
line-thread-started-thief = Worker { $thread } starts, to steal work.
    .why = Another worker has a new task in its deque, and the pool is below its parallelism.
line-thread-started-spare = Worker { $thread } starts, to stand in for one that waits.
    .why = A fork-join pool can make up for a worker that waits for a CompletableFuture or a ForkJoinTask. It does not notice sleep or I/O.
line-thread-exited-fork-join = Worker { $thread } retires, which leaves { $threads }.
    .why = A fork-join pool lets its idle workers go, and starts new ones on demand.
line-thread-exited-done = Thread { $thread } ends, which leaves { $threads }.
    .why = It was started for one task, and is never reused.

## Stages and plain calls

line-stage-on-completer = { $thread } runs the function of { $stage }().
    .why = A stage without “Async” runs on whichever thread completes the future before it. That thread can do nothing else meanwhile.
line-stage-on-attacher = { $thread } runs the function of { $stage }() at once.
    .why = The future before it was already done, so the thread that attaches the stage runs it, inside that very call.
line-stage-completed = The function of { $stage }() ends on { $thread }.
    .why = It kept that thread for { $latency }.
line-recovered = exceptionally() falls back to { $result }, on { $thread }.
    .why = The future before it failed. Later stages get this value, and never see the exception.
line-stage-failed = The function of { $stage }() throws { $exception } on { $thread }.
    .why = The stage fails, and passes the exception on to later stages. The thread goes on, and nothing is printed.
line-passed-on = Task { $task } only passes a value on, on { $thread }.
    .why = exceptionallyAsync() submits a task even when the future before it succeeds. Its function is not called.
line-direct-call = { $thread } runs “{ $method }” itself.
    .why = This is a plain method call, with no executor in between. The caller goes on only when it returns.
line-direct-call-completed = “{ $method }” returns, on { $thread }.
    .why = Its caller was held up for { $latency }.
line-direct-call-failed = “{ $method }” throws { $exception } on { $thread }.
    .why = It was a plain method call, so the exception goes straight to its caller.

## Spring’s context, and the JVM

line-closing-after-failure = Spring Boot closes the context.
    .why = An exception ended the ApplicationRunner, so the application has failed to start.
line-closed = The context is closed.
    .why = Closing took { $latency }.
line-closing = The Spring context begins to close.
    .why = That happens on close(), after a failed start-up, and in the shutdown hook that SIGTERM or exit() runs. It shuts down each executor bean.
line-stopping = The closing context asks “{ $executor }” to stop.
    .why = { $running ->
        [0] It is running no task, so there is nothing to wait for.
       *[other] Spring waits, for a limited time, for an instant with no task running. Queued tasks can still start meanwhile.
    }
line-exited = The JVM exits.
    .why = { $unfinished ->
        [0] No task is running or queued any more.
       *[other] Whatever has not finished is cut off. The JVM waits for no daemon thread, and after exit() for no thread at all.
    }
