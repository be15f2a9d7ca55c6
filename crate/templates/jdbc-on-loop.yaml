# A connection stays on its loop, so the other loop cannot help.
executors:
  server: { kind: event-loop, threads: 2, threadPrefix: reactor-http-nio- }
resources:
  db: { permits: 10, timeout: 30s }
tasks:
  ping: [await: 100ms]
  report:
    - use: { resource: db, steps: [block: 3s] }
load:
  - { task: ping, to: server, rate: 4, until: 10s }
  - { task: report, to: server, at: 2s }
