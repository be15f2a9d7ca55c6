# The backlog grows by 300 batches a second.
memory: { queuedTask: 100KB, heap: 256MB }
executors:
  writers: { core: 10, rejection: caller-runs }
tasks:
  writeBatch: [block: 50ms]
load:
  - { task: writeBatch, to: writers, rate: 500, count: 6000 }
