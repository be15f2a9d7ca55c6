# The request ends, but the pooled thread lives on, with whatever was left on it.
executors:
  server: { kind: tomcat, core: 2, max: 2 }
state:
  user: { kind: thread-local }
tasks:
  logIn: [set: user, block: 1s]
  visit: [read: user, block: 1s]
load:
  - { task: logIn, to: server }
  - { task: visit, to: server, at: 2s, rate: 0.5, count: 4 }
