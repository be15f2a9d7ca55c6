# SecurityContextHolder keeps the user in a ThreadLocal.
spring:
  boot: true
  methods:
    audit: { returns: void }
executors:
  taskExecutor: { spring: plain, core: 2 }
  server: { kind: tomcat, core: 2, max: 2 }
state:
  securityContext: { kind: thread-local }
tasks:
  request: [set: securityContext, block: 1s, call: { method: audit }, remove: securityContext]
  audit: [read: securityContext, block: 1s]
load:
  - { task: request, to: server, rate: 0.5, count: 3 }
