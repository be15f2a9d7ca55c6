# One instance. On average it needs 9 of its 100 threads.
executors:
  server: { kind: tomcat, max: 100 }
tasks:
  request: [cpu: 1ms, block: { uniform: { min: 300ms, max: 600ms } }]
  probe:
    - submit: { task: health, to: server, as: answer }
    - get: { future: answer, timeout: 1s }
  health: [cpu: 1ms]
load:
  - { task: request, to: server, rate: 20, spike: { at: 4s, until: 10s, times: 8 }, until: 20s }
  - { task: probe, rate: 1, until: 20s }
slowdowns:
  - { at: 4s, until: 14s, times: 3, task: request }
