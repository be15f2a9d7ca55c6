# Ten tasks meet all four decisions: 2 start core threads, 4 queue, 2 start extra threads,
# and 2 are rejected.
executors:
  io: { kind: pool, core: 2, max: 4, queue: 4 }
tasks:
  query:
    - block: 2s
load:
  - { task: query, to: io, count: 10 }
