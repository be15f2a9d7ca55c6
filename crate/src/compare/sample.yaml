executors:
  server: { kind: tomcat }
tasks:
  request:
    - cpu: 1ms
    - block: { logNormal: { median: 300ms, p99: 900ms } }
load:
  - { task: request, to: server, rate: 1000, arrivals: poisson, until: 10s }
