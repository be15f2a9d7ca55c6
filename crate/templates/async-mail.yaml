# Boot's own executor has 8 threads and an unbounded queue. Plain Spring has none.
spring:
  boot: true
  methods:
    sendMail: { bean: mailService, returns: void }
tasks:
  run:
    - call: { method: sendMail, count: 20 }
    - log: all mails are on their way
  sendMail: [block: 2s, log: sent]
load:
  - { task: run, main: true }
