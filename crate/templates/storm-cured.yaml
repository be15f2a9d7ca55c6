# The same load and the same slowdown as the retry storm.
executors:
  backend: { core: 10 }
breakers:
  backend: { slidingWindowSize: 20, waitDurationInOpenState: 3s }
tasks:
  request:
    - retry:
        maxAttempts: 3
        waitDuration: 100ms
        multiplier: 2
        jitter: 0.5
        steps:
          - circuitBreaker:
              breaker: backend
              steps:
                - submit: { task: work, to: backend, as: reply }
                - get: { future: reply, timeout: 1s }
  work: [block: 100ms]
load:
  - { task: request, rate: 70, arrivals: poisson, until: 30s }
slowdowns:
  - { at: 5s, until: 8s, times: 10 }
