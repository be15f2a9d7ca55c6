# Nobody can tell a clock or a market to slow down, so something has to give.
executors:
  server: { kind: event-loop, threads: 1 }
tasks:
  prices:
    - stream: { every: 200ms, count: 50, onBackpressure: drop, prefetch: 4, steps: [await: 500ms] }
load:
  - { task: prices, to: server }
