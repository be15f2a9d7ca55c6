# Caching in a ThreadLocal pays only if threads are few and reused.
memory: { heap: 512MB }
executors:
  server: { kind: virtual }
state:
  buffer: { kind: thread-local, size: 64KB }
tasks:
  request: [set: buffer, block: 5s]
load:
  - { task: request, to: server, rate: 2000, count: 10000 }
