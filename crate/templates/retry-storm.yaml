# The backend can do 100 a second and gets 70. Once its queue holds more than the timeout,
# every attempt fails, is still worked on, and comes back: 210 a second.
executors:
  backend: { core: 10 }
tasks:
  request:
    - retry:
        maxAttempts: 3
        waitDuration: 100ms
        steps:
          - submit: { task: work, to: backend, as: reply }
          - get: { future: reply, timeout: 1s }
  work: [block: 100ms]
load:
  - { task: request, rate: 70, arrivals: poisson, until: 30s }
slowdowns:
  - { at: 5s, until: 8s, times: 10 }
