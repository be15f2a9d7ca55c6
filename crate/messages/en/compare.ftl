## What a variant is called

variant-tomcat = Tomcat’s threads
variant-event-loop = { $waits ->
    [blocking] Event loop (blocking)
    [mixed] Event loop (partly blocking)
   *[non-blocking] Event loop (non-blocking)
}
variant-virtual = Virtual threads
variant-jdk = JDK { $jdk }
variant-letter = Variant { $letter }
variants-both = { $first } and { $second }

## Conclusions. $ahead and $behind are the names of variants, and $cause is a bottleneck.

conclusion-cut-short = { $behind } outgrew the simulator, so there is no fair result. Try a smaller load.
conclusion-none-completed = No variant completed a request.
conclusion-same-bottleneck = The bottleneck is the same for every variant: { $cause }.
conclusion-all-keep-up = Every variant kept up with this load. A heavier one may tell them apart.
conclusion-alike = They did equally well, at about { $throughput } requests a second.
conclusion-completes-more = { $ahead } completed { $best } % of the requests, and { $behind } only { $worst } %.
conclusion-serves-more = { $ahead } served { $best } requests a second, and { $behind } only { $worst }.
conclusion-delivers-more = { $ahead } delivered { $best } stream items, and { $behind } only { $worst }.
conclusion-answers-sooner = They served as many requests, but { $ahead } answered sooner: a p{ $percentile } of { $best }, against { $worst } for { $behind }.
conclusion-stuck = { $behind } got stuck, waiting for something that will never happen.
conclusion-held-back = What held { $behind } back: { $cause }.
conclusion-fewer-threads = { $ahead } needed { $best ->
    [one] 1 platform thread
   *[other] { $best } platform threads
}, where { $behind } needed { $worst }.

held-by-processors = { $count ->
    [one] the one processor was busy
   *[other] all { $count } processors were busy
}
held-by-connections = { $count ->
    [one] the one connection of “{ $name }” was in use
   *[other] all { $count } connections of “{ $name }” were in use
}
held-by-permits = { $count ->
    [one] the one permit of “{ $name }” was taken
   *[other] all { $count } permits of “{ $name }” were taken
}
held-by-lock = requests waited in line for the lock “{ $name }”
held-by-threads = { $count ->
    [one] the one thread of “{ $name }” was taken
   *[other] all { $count } threads of “{ $name }” were taken
}
held-by-connection-limit = “{ $name }” was at its limit of { $count } connections
held-by-blocked-loops = { $count ->
    [one] blocking calls held the one loop of “{ $name }”
   *[other] blocking calls held the { $count } loops of “{ $name }”
}
held-by-pinned-carriers = { $count ->
    [one] pinned virtual threads held the one carrier
   *[other] pinned virtual threads held the { $count } carriers
}
held-by-carriers = { $count ->
    [one] the one carrier was computing
   *[other] all { $count } carriers were computing
}

## Whether they shared a load

fairness-same = Every variant got the same arrivals and the same durations.
fairness-same-clients = Every variant got the same clients and durations. A client waits for its answer, so a faster variant is sent more requests.
fairness-other-draws = These variants draw from the same distributions, but not the same values: the seed differs, or a step has moved. A small difference may be chance.
fairness-other-durations = These variants do not share a load: their steps take different times, or fail differently. A difference may come from that alone.
fairness-other-arrivals = These variants do not share a load: their requests arrive differently. A difference may come from that alone.

## The table

figure-throughput = Completed a second
figure-p50 = Latency, p50
figure-p95 = Latency, p95
figure-p99 = Latency, p99
figure-completed = Completed
figure-rejected = Rejected or dropped
figure-failed = Failed
figure-unfinished = Unfinished
figure-items = Stream items delivered
figure-platform-threads = Platform threads
figure-virtual-threads = Virtual threads
figure-stacks = Memory: stacks
figure-heap = Memory: heap
figure-wasted = Wasted work
figure-retries = Retries
figure-bottleneck = Bottleneck
figure-share = { $part } of { $whole }
figure-no-answer = no answer
figure-none = none
figures-latency = A request that was rejected, failed or never ended counts as slower than any that completed, so a percentile may be “no answer”.
figures-memory = Threads and memory are peaks. Memory is assumed, not measured: { $stack } reserved for a platform thread’s stack, { $pausedTask } for a virtual thread or a request on an event loop, { $queuedTask } for a queued task. The scenario’s “memory” section sets these.
