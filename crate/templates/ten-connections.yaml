# Every request gets a thread at once, and then waits in line for the database.
executors:
  server: { kind: virtual }
resources:
  db: { permits: 10, timeout: 2s }
tasks:
  request:
    - use: { resource: db, steps: [block: 50ms] }
load:
  - { task: request, to: server, rate: 300, until: 10s }
