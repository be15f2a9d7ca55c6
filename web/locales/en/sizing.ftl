# Size a pool. Its answers are in crate/messages/en/sizing.ftl.

sizing-hint = Give a load and a goal. Each size is simulated, and the smallest that meets the goal is named.
sizing-close = Close
sizing-loading = Loading…
sizing-failed = The sweep stopped unexpectedly, and you can try again. { $detail }
sizing-refused = { $part ->
    [load] Load
    [goal] Goal
    [tasks] Tasks for each
   *[vary] What to try
}: { $reason }

## The question

sizing-group =
    .load = Load
    .goal = Goal
    .vary = What to try
sizing-form-executor = Executor
sizing-form-source = Tasks
    .own = The scenario’s own
    .given = A load that I give
sizing-form-rate = Tasks a second
sizing-form-arrivals = They arrive
    .poisson = At random (Poisson)
    .even = Evenly
sizing-form-work = Each task
    .block = Blocks, as on I/O
    .cpu = Computes
sizing-form-lengths = Their lengths
    .exponential = Vary (exponential)
    .constant = Are all the same
    .logNormal = Have a long tail
sizing-form-lengthMs =
    .exponential = Mean length
    .constant = Length
    .logNormal = Median length
sizing-form-tailMs = 1 in 100 takes longer than
sizing-form-statistic = Latency
    .p99 = p99 (99 in 100)
    .p95 = p95 (95 in 100)
    .p50 = p50 (the median)
    .mean = The mean
sizing-form-underMs = Must be under
sizing-form-lostPercent = Rejected or lost, under
sizing-form-first = Vary
    .values = Its values
sizing-form-second = And also
    .values = Second values
sizing-form-tasks = Tasks for each
sizing-values-hint = Such as 1..32, or 10..200:10, or 0, 5, 50
sizing-automatic = automatic
sizing-setting =
    .none = Nothing else
    .threads = Threads
    .core = Core
    .max = Max
    .queue = Queue capacity
    .parallelism = Parallelism
    .carriers = Carriers
    .cpus = Processors
    .rate = Tasks a second
    .clients = Clients
    .permits = Permits of { $of }
sizing-run = Find the size
sizing-cancel = Cancel

## The result

sizing-empty = Press “Find the size”. One setting gives a curve, and two give a heat map.
sizing-starting = Starting…
sizing-for = Goal for “{ $executor }”: { $goal }.
sizing-progress = { $done } of { $all } sizes
    .name = Sizes simulated
    .last = Settling the answer…
sizing-cancelled = Cancelled after { $done } of { $all } sizes.
sizing-play = Play this size
sizing-more = Run more tasks
sizing-point = Point at a size for its figures. Click it, or press Enter, to play it in the playground. Undo there brings your scenario back.
sizing-chart = The sizes that were tried
sizing-table = In brackets are the 95% intervals.
    .verdict = Verdict
    .play = In the playground
sizing-plot =
    .latency = { $statistic ->
        [mean] Mean latency
       *[other] Latency, { $statistic }
    }
    .lost = Tasks rejected or lost
    .goal = goal: { $value }
sizing-key =
    .measured = simulated, with its 95% interval
    .goal = goal
    .formula = M/M/c/K formula
    .little = Little’s law
    .tile = Each shows its { sizing-statistic }, and the share lost.
sizing-estimate = { $value } ({ $low } to { $high })
sizing-no-latency = unknown
sizing-cell = With { $values }: { sizing-verdict }.
    .figures = Its { sizing-statistic } is { $latency }, and { $lost } of tasks are lost.
    .growing = Work comes faster than it is done, so the backlog grows the longer it runs.
    .losses = Lost: { $losses }.
    .formula = M/M/c/K gives { $latency } and { $lost }.
    .unstable = M/M/c/K gives a queue that grows for ever.
sizing-loss = { $count } { $kind ->
    [rejected] rejected
    [dropped] dropped
    [timedOut] timed out
    [failed] failed
   *[unfinished] unfinished
}
sizing-formula-applies = The M/M/c/K formulas apply here, and give what an endless run would.
