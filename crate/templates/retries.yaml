# A timeout fails the future, but the work keeps its thread. Each retry takes another.
executors:
  io: { core: 4 }
tasks:
  request:
    - repeat:
        times: 3
        steps:
          - try:
              steps:
                - supplyAsync: { task: slowCall, to: io, as: attempt }
                - orTimeout: { future: attempt, after: 1s }
                - join: { future: attempt }
                - return: ok
              catch:
                - log: "attempt failed: {}"
    - return: gave up
  slowCall: [block: 5s, return: ok]
load:
  - { task: request }
