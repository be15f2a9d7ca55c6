# A carrier is a platform thread. It holds one virtual thread at a time.
executors:
  server: { kind: virtual, carriers: 2 }
tasks:
  request: [cpu: 400ms, block: 4s, cpu: 400ms]
load:
  - { task: request, to: server, rate: 4, count: 10 }
