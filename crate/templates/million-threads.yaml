# A parked virtual thread is an object on the heap, taken here to be 1 KB.
memory: { pausedTask: 1KB }
executors:
  server: { kind: virtual }
tasks:
  request: [block: 10s]
load:
  - { task: request, to: server, rate: 200000, count: 1000000 }
