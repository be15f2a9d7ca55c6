# Two pools, and nothing to say which is meant. So Spring uses neither.
spring:
  boot: true
  methods:
    sendMail: { returns: CompletableFuture }
executors:
  mailPool: { spring: plain, core: 2 }
  reportPool: { spring: plain, core: 2 }
tasks:
  run:
    - call: { method: sendMail, count: 6, as: mails }
    - join: { future: mails }
  sendMail: [block: 2s, return: sent]
load:
  - { task: run, main: true }
