# The executor is told to finish its tasks, but nothing waits for it to do so.
spring:
  boot: true
  methods:
    export: { returns: void }
executors:
  jobs: { spring: plain, core: 2, waitForTasksToCompleteOnShutdown: true }
resources:
  db: { permits: 10, timeout: 30s }
tasks:
  request: [call: { method: export, count: 10 }]
  export:
    - block: 4s
    - use: { resource: db, steps: [block: 1s] }
load:
  - { task: request }
  - { at: 3s, steps: [closeContext: {}] }
