# A pool grows past core only when its queue is full.
executors:
  jobs: { core: 16, max: 32 }
tasks:
  job: [block: 2s]
load:
  - { task: job, to: jobs, count: 48 }
