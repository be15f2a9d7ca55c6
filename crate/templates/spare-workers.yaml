# A common-pool worker that joins is replaced by a spare. One that sleeps is not.
cpus: 3
executors:
  io: { preset: cached, threadPrefix: io- }
tasks:
  request:
    - supplyAsync: { task: waitForFetch, count: 6, as: pages }
    - join: { future: pages }
  waitForFetch:
    - block: 500ms
    - supplyAsync: { task: fetch, to: io, as: page }
    - join: { future: page }
  fetch: [block: 4s]
load:
  - { task: request }
