# The submitter is a real thread, with other duties.
executors:
  netty: { kind: event-loop, threads: 1 }
  workers: { core: 2, queue: 2, rejection: caller-runs }
tasks:
  message: [submit: { task: handle, to: workers, api: execute }]
  handle:
    - block: 500ms
    - submit: { task: readReply, to: netty, as: reply }
    - get: { future: reply }
  readReply: [await: 100ms]
load:
  - { task: message, to: netty, rate: 10, count: 5 }
