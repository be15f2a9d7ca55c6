## Executors side by side, and each kind that is no plain pool

executor-choose = Use the settings, buttons and charts with this executor
executor-class =
    .pool = ThreadPoolExecutor
    .pool-spring = ThreadPoolTaskExecutor
    .fork-join = ForkJoinPool
    .fork-join-common = the common ForkJoinPool
    .tomcat = Tomcat
    .virtual = virtual threads
    .pool-virtual = a virtual pool
    .virtual-spring = virtual threads
    .event-loop = event loops
    .bounded-elastic = boundedElastic()
    .thread-per-task = a thread per task
    .thread-per-task-spring = SimpleAsyncTaskExecutor
rules-title = The rules of { $executor }
rule-forked = Sent by one of its own workers?
    .then = Yes: into that worker’s deque
rule-parallelism = Below its parallelism of { $core }?
    .then = Yes: wake a worker, or start one
rule-starved = Otherwise the task waits
    .then = A worker in sleep or I/O counts as active
rule-bypassed = A new thread for each task
    .then = Before JDK 25, CompletableFuture avoids a common pool of one worker
rule-new-thread = A new thread for each task
    .then = No limit, no queue and no reuse
rule-below-limit = Below its limit of { $max }?
    .then = Yes: a new thread, for this task only
rule-throttled = Otherwise the submitter waits
    .then = until one of the tasks ends
rule-new-virtual = A new virtual thread each
    .then = It runs only on a carrier
rule-pooled = At most { $max } at once
    .then = The pool’s usual rules apply
rule-unmount = A wait frees the carrier
    .then = Computing keeps it to the end
rule-pin = Unless it is pinned
    .then = { $jdk ->
        [21] by synchronized or native code
       *[other] on { $jdk }, only by native code
    }
rule-deal = Dealt to the loops in turn
    .then = A task stays on its loop
rule-await = await frees the loop
    .then = One thread, many connections
rule-block = Blocking holds the loop
    .then = All of its connections stall
rule-elastic-idle = Is a thread idle?
    .then = Yes: the one idle last
rule-elastic-grow = Below its cap of { $max }?
    .then = Yes: a new thread
rule-elastic-queue = Otherwise the shortest queue
    .then = The task never moves
rule-refused = Otherwise reject it
    .then = The submitter gets an exception
no-queue = Each task starts its own thread.
held-title = { $count ->
    [one] Held at the limit
   *[other] { $count } held at the limit
}

## Tomcat

tomcat-gates-title = Tomcat asks, in this order
    .task = { gates-title.task }
tomcat-limits = min spare { $core }, max { $max }
gate-idle = Is a thread idle?
    .rule = it keeps at least { $core }
    .yes = Yes: { $idle } idle
    .no = No: all are busy
    .below-spare = Not asked: too few threads
gate-tomcat-reject = with an exception
    .backlog = if the backlog is full
wire-idle = yes: that thread
connector = { $count } of { $most }
    .backlog = Backlog
    .connections = Connections

## Virtual threads

ready-title = Ready: { $count }
    .hint = need a carrier
    .list = Virtual threads that wait for a carrier, first in line first. The arrow keys choose one.
parked-title = Parked: { $count }
    .hint = { $idle ->
        [0] hold no carrier
       *[other] and { $idle } idle
    }
    .list = Virtual threads that are parked in a wait. The arrow keys choose one.
carriers-title = Carriers: { $count }
    .hint = { $count ->
        [one] for 1 virtual thread
       *[other] for { $count } virtual threads
    }
    .pinned = { $stalled ->
        [0] { $count } pinned
       *[other] all pinned: { $stalled } cannot run
    }
    .list = The carriers. The arrow keys choose a task.
carrier-free = free
carrier-lent = runs { $thread }
carrier-pinned =
    .monitor = pinned: synchronized
    .native = pinned: native call
not-started = not started
passage =
    .mount = mount
    .unmount = unmount
    .wake = its wait is over
dot-scale = each dot is { $count }

## Event loops and bounded elastic

event-loop-title = Loops: { $count }
    .ready = Ready: { $count }
    .list = The loops, each with its ready and its awaiting tasks. The arrow keys choose a task.
bounded-elastic-title = Threads: { $count } of { $max }
    .ready = Queued: { $count }
    .list = The threads, each with its own queue. The arrow keys choose a task.
awaiting-title = Awaiting: { $count }
loops-held = { $count } held up
loop-stalls = { $count ->
    [one] 1 connection stalls
   *[other] { $count } connections stall
}
loop-blocked = { $count ->
    [0] blocked: can serve nobody
   *[other] blocked: { loop-stalls }
}
loop-hogged = computing: { loop-stalls }
