# SIGTERM at 3 s. The shutdown hook closes the context while tasks still run and wait.
spring:
  boot: true
  methods:
    process: { returns: void }
executors:
  jobs: { spring: plain, core: 2, acceptTasksAfterContextClose: true, awaitTermination: 1s }
tasks:
  run:
    - repeat: { times: 6, steps: [call: { method: process }, block: 200ms] }
  process: [block: 5s, log: processed]
load:
  - { task: run, main: true }
  - { at: 3s, steps: [exit: {}] }
