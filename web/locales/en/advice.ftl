## Advice and its two buttons. The advice itself is in crate/messages/en/advice.ftl.

advice-summary = Advice: { $topics }
advice-demonstrate = Show me
    .hint = Plays a load that does this harm, in place of yours
advice-fix = Fix it
advice-return = Back to my load
advice-dismiss = Dismiss
advice-watch = Watch:
advice-fixed = Fixed.
advice-left = Some of it is left, in steps that cannot be moved by themselves. Change those in the scenario.
advice-gone = This no longer applies to the scenario.

# .watch goes with the demonstration. .fix says what the button will do, and .fixed what it did:
# $max and $queue are the executor's settings after it.
remedy-max-unreachable = a max that is never reached
    .watch = the tasks pile up in the queue of “{ $executor }”, and the pool starts no extra thread.
    .fix = Gives the queue a capacity
    .fixed = The queue of “{ $executor }” now holds { $queue } tasks. Once it is full the pool grows to { $max } threads, and past that it rejects.
remedy-unbounded-queue = an unbounded queue
    .watch = tasks come three times as fast as “{ $executor }” ends them, so the queue and the latency only grow.
    .fix = Gives the queue a capacity, and the pool a max if it has none
    .fixed = “{ $executor }” now has a queue of { $queue } and a max of { $max }. Waits stay short, and what does not fit goes to its rejection policy at once.
remedy-queue-outlasts-timeout = a queue that outlasts a timeout
    .watch = the callers at the back of the queue time out, and “{ $executor }” then runs their tasks all the same.
    .fix = Shortens the queue to what can end in time
    .fixed = The queue of “{ $executor }” now holds { $queue }, as many as can end in time. The other callers need not wait to learn that the pool is full.
remedy-discards-awaited = dropped tasks that callers wait for
    .watch = three callers more than “{ $executor }” has room for. Their tasks are dropped, and they go on waiting.
    .fix = Changes the policy to AbortPolicy
    .fixed = “{ $executor }” now has AbortPolicy. A caller that it has no room for gets an exception at once.
remedy-blocks-common-pool = blocking on the common pool
    .watch = blocking tasks take every worker, and tasks of 1 ms wait for seconds behind them.
    .fix = Sends the blocking tasks to a pool of their own
    .fixed = The blocking tasks now have a cached pool of their own, so the common pool’s workers stay free for computing.
remedy-blocks-event-loop = blocking on an event loop
    .watch = blocking tasks hold every thread of “{ $executor }”, and tasks of 1 ms wait for seconds behind them.
    .fix = Offloads the blocking steps to boundedElastic()
    .fixed = The blocking steps now run on boundedElastic(), and “{ $executor }” goes on with other tasks meanwhile.
remedy-more-threads-than-connections = more threads than connections
    .watch = the database is slow. Most threads of “{ $executor }” only wait for a connection, and any that wait too long fail.
    .fix = Lowers the threads to what the connections can keep busy
    .fixed = “{ $executor }” now has at most { $max } threads. The database does as much as before, and other tasks wait in the queue, where they hold no thread.
