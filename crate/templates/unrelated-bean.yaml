# Any executor bean switches Boot's own off, and @Async will not use a plain ExecutorService.
memory: { stack: 1MB, stacks: 100MB }
spring:
  boot: true
  methods:
    sendMail: { returns: void }
executors:
  reportPool: { core: 2, bean: true }
tasks:
  signUp: [call: { method: sendMail }]
  sendMail: [block: 4s]
load:
  - { task: signUp, rate: 30, count: 120 }
