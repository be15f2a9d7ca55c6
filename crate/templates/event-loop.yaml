# While a request waits for the network, it is a callback and holds no thread.
executors:
  server: { kind: event-loop, threads: 2, threadPrefix: reactor-http-nio- }
tasks:
  request: [cpu: 50ms, await: 2s, cpu: 50ms]
load:
  - { task: request, to: server, rate: 4, count: 16 }
