## What tasks share: resources and locks, circuit breakers, streams and state

shared-title = What the tasks share
and-more = +{ $count }

resource-kind =
    .connections = connection pool
    .semaphore = Semaphore
    .bulkhead = bulkhead
    .monitor = synchronized
    .lock = ReentrantLock
resource-status = { $closed ->
   *[false] { $inUse } of { $permits } in use
    [true] closed, { $inUse } still in use
}
lock-status = { $inUse ->
        [0] free
       *[other] held by { $thread }
    }
    .someone = a thread
resource-waiting = { $count ->
    [0] Nobody waits
   *[other] { $count } waiting, the first for { $wait }
}
resource-refused = { $count } refused
    .after = { $count ->
        [0] timeout { $timeout }
       *[other] { $count } timed out, after { $timeout }
    }

breaker-kind = circuit breaker
breaker-state =
    .closed = closed
    .open = open
    .half-open = half-open
breaker-window = Of the latest { $calls } calls, { $failed } failed and { $slow } were slow.
breaker-outlook = { $rate } % of the last { $calls } failed; opens at { $threshold } %
    .too-few = { $calls } of the { $minimum } calls that it needs to judge
    .trials = { $calls } of { $minimum } trial calls are back
    .open = Half-open in { $wait }
    .due = The next call makes it half-open
breaker-refused = { $count } turned away

stream-kind = a Flux that emits on demand
    .buffer = onBackpressureBuffer()
    .drop = onBackpressureDrop()
    .latest = onBackpressureLatest()
    .error = onBackpressureError()
stream-one-of-many = One subscriber is shown. The counts are of all.
stream-dropped = { $overflows ->
    [0] { $count } dropped
    [one] overflowed, with an error
   *[other] { $overflows } overflowed, with errors
}
stream-source = Source: { $count }
    .every = one every { $every }
    .on-demand = only on demand
    .at-once = all at once
stream-store =
    .buffer = Buffer: { $count } of { $most }
    .prefetched = Prefetched: { $count } of { $most }
stream-subscriber = Subscriber: { $count }
    .busy = handles an item
    .waiting = waits for an item
    .absent = not subscribed
stream-demand = { $count ->
        [0] No demand: it asks again once it has handled { $until } more
       *[other] Demand: { $count }
    }
    .over = { $count } requested in all

state-kind =
    .static = static field
    .thread-local = ThreadLocal
    .inheritable-thread-local = InheritableThreadLocal
    .mdc = MDC
    .scoped-value = ScopedValue
    .counter = count++
    .atomic-counter = incrementAndGet()
# Follows a thread's name. A value is known by the request that set it.
value =
    .own = holds #{ $request }
    .left = holds #{ $request }, left behind
    .foreign = holds #{ $request }, but serves #{ $serving }
value-key = # is the request that set it
value-everyone = The one field
value-none = { $kind ->
    [static] It holds nothing.
   *[other] No thread holds a value.
}
value-others = and others
reads = Reads:
    .own = { $count } own
    .foreign = { $count } of another request
    .lost = { $count } lost
    .empty = { $count } empty
counter-status = { $value }, of { $expected } expected
counter-lost = { $counting ->
    [0] { $count } updates lost
   *[other] { $count } lost so far, { $counting } still counting
}
counter-origin =
    .live = Measured, on real threads
    .simulated = Illustrated: real threads measure it
