# With no decorator the tasks have no id. This one gives them theirs, and then clears too much.
executors:
  tasks:
    { spring: plain, core: 2, max: 2, queue: 1, rejection: caller-runs, decorator: copy-then-clear }
state:
  traceId: { kind: mdc }
tasks:
  request:
    - set: traceId
    - submit: { task: work, to: tasks }
    - read: traceId
    - log: answered
  work: [read: traceId, log: working, block: 3s]
load:
  - { task: request, rate: 2, count: 4 }
