# Grow max first, and shrink core first.
executors:
  jobs: { core: 20, max: 30, queue: 100 }
tasks:
  resize:
    - setCorePoolSize: { executor: jobs, value: 40 }
    - setMaximumPoolSize: { executor: jobs, value: 50 }
  job: [block: 3s]
load:
  - { task: job, to: jobs, count: 40 }
  - { task: resize, at: 1s }
