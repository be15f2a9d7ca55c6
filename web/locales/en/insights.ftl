## One request: a task that a load started, and all that it led to

insights-title = Views of the run
insight =
    .waits = Who waits
    .futures = Futures
    .sequence = Sequence
    .timeline = Timeline
    .charts = Charts
    .console = Console
request-title = Request { $number } of { $of }
request-previous = Previous request
request-next = Next request
request-none = When a request begins, you can follow it here.
left-out = { $count } more do not fit here.

sequence-list = The tasks of this request
sequence-folded = for { $count } tasks
sequence-summary = This request took { $all }.
    .going = This request has taken { $all } so far.
    .outlived = The request’s own code took { $own }. The work that it started went on until { $all }.
    .outliving = The request’s own code took { $own }. The work that it started has not ended.

futures-list = The futures of this request
futures-none = This request holds no future, so far.
futures-hint = Each box is a future, and results flow along the arrows. Choose one to read all about it.
future-name = { $name }[{ $first }]
    .folded = { $name }[{ $first }…{ $last }]
future-subject = { $name }, from { $call },
future-place = { $thread }, { $time }
# $exception has its wrappers, and $cause is only the innermost.
future-waiting = pending
    .sentence = { $subject } is pending: it waits for the futures that point to it.
future-queued = task { $task } waits
    .sentence = { $subject } is pending: task { $task } waits for a thread.
future-running = running…
    .sentence = { $subject } is pending: its code is running on { $thread }.
future-dropped = task dropped
    .sentence = { $subject } stays pending: task { $task } was dropped, and will never complete it.
future-rejected = rejected
    .sentence = { $subject } was never returned: the call threw { $exception }.
future-completed = { $value }
    .sentence = { $subject } completed with { $value } at { $time }, on { $thread }.
future-fell-back = fallback { $value }
    .sentence = { $subject } fell back to { $value } at { $time }, on { $thread }.
future-failed = { $cause }
    .sentence = { $subject } failed at { $time }, on { $thread }, with { $exception }.
future-timed-out = { $cause }
    .sentence = { $subject } was failed by orTimeout() at { $time }, on { $thread }, with a bare TimeoutException.
future-cancelled = cancelled
    .sentence = { $subject } was cancelled at { $time }, by { $thread }.
future-folded = { $failed ->
        [0] { $succeeded } completed
       *[other] { $succeeded } fine, { $failed } failed
    }
    .rest = { $pending } pending
    .sentence = { $subject } are folded into one box: { $succeeded } completed, { $failed } failed and { $pending } pending.

## Who waits for whom. Each thread waits for a .thing in a .place, which .needs some thread.

waits-band = Threads of “{ $executor }”
    .callers = Other threads
waits-within = busy with task { $task }
waits-for = waits for
awaited-queued =
    .place = Queue of “{ $executor }”
    .thing = task { $number } ({ $task })
    .needs = needs a free thread of “{ $executor }”
awaited-running =
    .place = Begun, but waiting too
    .thing = { $task }, on { $on }
    .needs = needs its thread to go on
awaited-stage =
    .place = Next on a waiting thread
    .thing = a stage, on { $on }
    .needs = needs its thread to go on
awaited-permit =
    .place = Limit of “{ $executor }”
    .thing = room for one more task
    .needs = needs one of these tasks to end
awaited-termination =
    .place = close() of “{ $executor }”
    .thing = its termination
    .needs = needs all of these threads to end
awaited-resource =
    .place = { $kind ->
        [connections] Connections of “{ $name }”
        [monitor] Monitor “{ $name }”
        [lock] Lock “{ $name }”
       *[other] Permits of “{ $name }”
    }
    .thing = held by { $on }
    .needs = needs its holder to go on
awaited-carrier =
    .place = Carriers, all pinned
    .thing = a free carrier
    .needs = needs a pinned thread to go on
awaited-own-thread =
    .place = Its own thread, which is blocked
    .thing = its turn, for task { $number }
    .needs = needs the blocking task to go on
awaited-subtask =
    .place = Subtasks of its scope
    .thing = a subtask, on { $on }
    .needs = needs its thread to go on
awaited-dropped =
    .place = Dropped by “{ $executor }”
    .thing = task { $number }, which will never run
awaited-nothing =
    .place = Nothing is left to complete it
    .thing = a future
