# The batch fills its own pool, and requests never notice.
executors:
  network: { core: 4 }
  database: { core: 2 }
  batch: { core: 2 }
tasks:
  request:
    - supplyAsync: { task: fetch, to: network, as: data }
    - thenApplyAsync: { future: data, task: save, to: database, as: saved }
    - get: { future: saved, timeout: 3s }
  fetch: [block: 1s, return: data]
  save: [block: 500ms, return: saved]
  report: [block: 4s]
load:
  - { task: report, to: batch, rate: 10, count: 8 }
  - { task: request, at: 1s, rate: 1, count: 10 }
