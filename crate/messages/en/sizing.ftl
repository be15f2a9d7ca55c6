# Sizing a pool. The page, the JavaScript API and the command line all read this file.

## A refused question

problem-no-executor = The scenario has no executor to size.
problem-no-load = The scenario has no load. Give a rate, and how long a task blocks or computes.
problem-no-rate = Give the number of tasks a second too. The scenario has no steady load to take it from.
problem-no-clients = To vary the clients, the load must be one entry with “clients”.
problem-no-resource = The scenario has nothing under resources, so there are no permits to vary.
problem-unused = No task of this load uses “{ $name }”, so its size changes nothing.
problem-load-too-large = Even with unlimited threads, this load is too large to sweep, or never ends. Does a task keep submitting itself?
problem-no-such-setting = “{ $executor }” has no { $setting } to vary. Choose from: { $known }.
problem-axis-count = Vary one setting or two.
problem-not-values = Expected values such as “1..32”, “10..200:10” or “0, 10, unbounded”, but found “{ $found }”.
problem-not-percent = Expected a percentage below 100%, such as 0.1%, but found “{ $found }”.
problem-no-cells = Each of these cores is above each of these maxes, so there is no pool to try.
problem-too-many-cells = A sweep can have at most { $most } cells. Use a step, as in “10..200:10”.
problem-too-much-work = This is up to { $times } times the work that a sweep may do. Try fewer values, or fewer tasks.
problem-too-few-tasks = So many tasks are under way at once that a run would end before the pool had filled. This load needs { $least } tasks or more, and a sweep allows { $most }.

## A cell

sizing-value = { $setting ->
    [threads] { $value ->
        [one] 1 thread
       *[other] { $text } threads
    }
    [core] a core of { $text }
    [max] a max of { $text }
    [queue] a queue of { $text }
    [parallelism] a parallelism of { $text }
    [cpus] { $value ->
        [one] 1 processor
       *[other] { $text } processors
    }
    [carriers] { $value ->
        [one] 1 carrier
       *[other] { $text } carriers
    }
    [permits] { $value ->
        [one] 1 permit
       *[other] { $text } permits
    }
    [clients] { $value ->
        [one] 1 client
       *[other] { $text } clients
    }
   *[rate] { $text } tasks a second
}
sizing-unbounded = { $setting ->
    [queue] an unbounded queue
   *[max] an unbounded max
}
sizing-value-of = { $value } in “{ $of }”
sizing-two-values = { $first } and { $second }
sizing-statistic = { $statistic ->
    [mean] mean latency
   *[other] { $statistic }
}
sizing-verdict = { $verdict ->
    [meets] meets the goal
    [unsure] too close to call
    [misses] misses the goal
   *[overloaded] cannot keep up
}

## The answer

sizing-goal = { sizing-statistic } under { $under }, with { $share ->
    [0] no task lost
   *[other] under { $lost } of tasks lost
}
sizing-kept = It keeps { $values }.
sizing-found = { $seeks ->
    [load] The most load that meets the goal is { $values }.
    [both] The most load that meets the goal, with the least that it needs, is { $values }.
   *[size] The smallest size that meets the goal is { $values }.
}
sizing-figures = There, { sizing-statistic } is { $latency }, and { $lost } of tasks are lost.
sizing-close-call = With { $values }, it is too close to call. More tasks may settle that.
sizing-unsure = No size surely meets the goal. With { $values }, it is too close to call. More tasks may settle that.
sizing-none = No size that was tried meets the goal.
bottleneck-duration = The bottleneck is the task itself: even if it never waits, its { sizing-statistic } is { $own }. Make the task faster, or relax the goal.
bottleneck-failures = The bottleneck is the task itself: even if it never waits, { $lost } of tasks fail, time out or never finish.
bottleneck-range = The bottleneck is the range that was swept: a value beyond it could meet the goal.
bottleneck-processors = The bottleneck is the { $cpus ->
    [one] one processor
   *[other] { $cpus } processors
}. The tasks need more computing, and more threads only share out the same amount.
bottleneck-memory = The bottleneck is memory: it runs out of room for threads or queued tasks.
bottleneck-resource = { $kind ->
    [connections] The bottleneck is the connections of “{ $resource }”, of which there are { $permits }.
    [monitor] The bottleneck is the lock “{ $resource }”, which one thread holds at a time.
    [lock] The bottleneck is the lock “{ $resource }”, which one thread holds at a time.
   *[other] The bottleneck is the permits of “{ $resource }”, of which there are { $permits }.
} More threads would only wait there.
bottleneck-executor = The bottleneck is the threads of “{ $executor }”, which this sweep did not vary.
bottleneck-settings = The bottleneck is another setting of “{ $executor }”, such as a long queue that has to fill before the pool grows, or a limit on connections.
bottleneck-max-unreachable = The bottleneck is the core of “{ $executor }”. Its queue is unbounded, so it never grows past { $core }, whatever its max.

## Theory and method

sizing-little = Little’s law: { $rate } tasks a second, each holding a thread for { $hold }, keep { $threads } busy on average. That is a floor, with no room for chance.
sizing-no-little = Little’s law gives no floor here: it needs a steady rate, and tasks that hold their threads.
sizing-mismatch = The M/M/c/K formulas do not apply { $extent ->
    [some] to some of these sizes
   *[all] here
}: they need { $mismatch ->
    [arrivals] one steady stream of random (Poisson) arrivals.
    [durations] tasks of one exponential step, sent straight to the pool.
    [elastic] a fixed number of threads, and this pool grows from core to max.
    [processors] a processor for each thread that computes.
   *[executor] a plain pool with no delays, which turns a task away when it is full.
}
sizing-method = { $runs ->
    [1] Nothing here is random, so one run of { $tasks } tasks gives exact figures.
   *[other] Each size got the same { $tasks } tasks, in { $runsText } runs. Ranges are 95% confidence intervals.
} { $shape ->
    [steady] The load is taken to go on for ever, and each run’s warm-up is left out.
    [bursts] The load is run as written.
   *[mixed] The load is run as written, and the pool must also keep up with its last rate for ever.
} A task is lost if it, or one that it starts, is rejected, dropped, timed out, failed or unfinished.
