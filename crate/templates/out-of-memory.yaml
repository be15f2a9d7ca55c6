# Each task gets a thread, and each thread a stack, until there is no room for another.
memory: { stack: 1MB, stacks: 64MB }
executors:
  threads: { kind: thread-per-task, startCost: 1ms }
tasks:
  sendMail: [block: 10s]
load:
  - { task: sendMail, to: threads, rate: 10, count: 100 }
