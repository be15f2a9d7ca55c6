# The third call is rejected, and that ends the ApplicationRunner.
spring:
  boot: true
  methods:
    process: { returns: void }
executors:
  jobs: { spring: plain, core: 1, max: 1, queue: 1 }
tasks:
  run:
    - repeat: { times: 10, steps: [call: { method: process }, block: 500ms] }
  process: [block: 3s, log: processed]
load:
  - { task: run, main: true }
