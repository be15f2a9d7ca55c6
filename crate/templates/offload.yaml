# The blocking has not gone away: it has moved to threads that are meant for it.
executors:
  server: { kind: event-loop, threads: 2, threadPrefix: reactor-http-nio- }
  elastic: { kind: bounded-elastic, threadPrefix: boundedElastic- }
tasks:
  ping: [await: 100ms]
  report:
    - offload: { to: elastic, task: query }
  query: [block: 3s]
load:
  - { task: ping, to: server, rate: 4, until: 10s }
  - { task: report, to: server, at: 2s, rate: 1, count: 3 }
