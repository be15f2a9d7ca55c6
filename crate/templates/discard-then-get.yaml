# Nobody completes or cancels the future of a discarded task.
executors:
  jobs: { core: 1, queue: 1, rejection: discard }
tasks:
  request:
    - submit: { task: job, to: jobs, count: 3, as: results }
    - get: { future: results }
  job: [block: 2s]
load:
  - { task: request }
