# Little's law: 400 a second, for 1 s each, are 400 requests in flight.
executors:
  server: { kind: tomcat }
tasks:
  request: [cpu: 500us, await: { uniform: { min: 800ms, max: 1200ms } }]
load:
  - { task: request, to: server, rate: 400, arrivals: poisson, until: 10s }
