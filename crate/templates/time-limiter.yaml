# Unlike get(timeout), it calls cancel(true).
executors:
  backend: { core: 2 }
tasks:
  request:
    - submit: { task: work, to: backend, as: reply }
    - timeLimiter: { future: reply, timeout: 1s }
  work: [block: 5s]
load:
  - { task: request, rate: 1, count: 4 }
