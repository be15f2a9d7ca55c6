# Flux.range can wait, so a slow subscriber simply slows it down.
executors:
  server: { kind: event-loop, threads: 1 }
tasks:
  export:
    - stream: { count: 30, prefetch: 8, steps: [await: 400ms] }
load:
  - { task: export, to: server }
