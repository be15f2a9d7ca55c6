## The settings of executors that are no plain pool, and of what lies around them

no-sizes = This executor has no size to set: each task gets a thread.
setting-parallelism = Parallelism
    .hint = How many workers it tries to keep active.
setting-concurrency-limit = Concurrency limit
    .hint = The most tasks that may run at once.
setting-min-spare = Min spare threads
    .hint = Started in advance, and kept when idle.
setting-max-threads = Max threads
    .hint = Tomcat grows to this before it queues.
setting-max-connections = Max connections
setting-accept-count = Backlog (acceptCount)
setting-loops = Event loops
    .hint = Each is one thread, for many connections.
setting-thread-cap = Thread cap
    .hint = The most threads. Past it, tasks queue.
setting-own-queue = Queue of each thread
    .hint = How many tasks can wait for one thread.
setting-carriers = Carriers
    .hint = The real threads that run the virtual ones.
setting-virtual-threads = spring.threads.virtual.enabled
setting-cpus = Processors
setting-context-switch = Cost of a context switch
    .hint = Real threads have the device’s processors, and pay its cost.
setting-jdk = Java version
    .jdk17 = JDK 17
    .jdk21 = JDK 21
    .jdk25 = JDK 25
setting-permits = { $kind ->
    [connections] Connections of “{ $name }”
   *[other] Permits of “{ $name }”
}
