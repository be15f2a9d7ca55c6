# Server-sent events: each connection is open for long, and nearly always idle.
memory: {}
executors:
  server: { kind: event-loop }
tasks:
  subscribe:
    - repeat: { times: 10, steps: [await: 1s, cpu: 20us] }
load:
  - { task: subscribe, to: server, rate: 1000, count: 5000 }
