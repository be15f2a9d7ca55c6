# orTimeout fails the future, and never stops the work.
executors:
  io: { core: 4 }
tasks:
  request:
    - retry:
        maxAttempts: 3
        waitDuration: 0s
        steps:
          - supplyAsync: { task: slowCall, to: io, as: attempt }
          - orTimeout: { future: attempt, after: 1s }
          - join: { future: attempt }
  slowCall: [block: 5s]
load:
  - { task: request }
  - { task: request, at: 2.5s }
