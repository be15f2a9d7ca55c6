# A field of a singleton bean is shared in just the same way.
executors:
  server: { kind: tomcat, core: 2, max: 4 }
state:
  user: { kind: static }
tasks:
  request: [set: user, block: 2s, read: user]
load:
  - { task: request, to: server, rate: 0.8, count: 5 }
