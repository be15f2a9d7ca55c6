# A page waits a second for its prices, and then shows cached ones. The fetch keeps its thread.
executors:
  io: { kind: pool, core: 2, max: 4, queue: 10 }
tasks:
  page:
    - supplyAsync: { task: fetchPrices, to: io, as: prices }
    - orTimeout: { future: prices, after: 1s }
    - exceptionally: { future: prices, task: useCache, as: prices }
    - join: { future: prices }
    - log: "showing {}"
  fetchPrices:
    - block: 1500ms
    - return: fresh prices
  useCache:
    - log: "failed: {}"
    - return: cached prices
load:
  - { task: page, rate: 4, count: 2 }
