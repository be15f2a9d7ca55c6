# An idle thread gets its task through the queue too. The delay is slowed down, to be seen.
executors:
  jobs: { core: 1, max: 2, queue: 1, wakeDelay: 200ms }
tasks:
  job: [block: 2s]
load:
  - { task: job, to: jobs, rate: 2, count: 3 }
  - { task: job, to: jobs, at: 6s, count: 2 }
