# Tomcat's order is an idle thread, a new thread, the queue, a rejection.
executors:
  server: { kind: tomcat, core: 2, max: 4, queue: 2, threadPrefix: http-nio-8080-exec- }
tasks:
  request: [block: 4s]
load:
  - { task: request, to: server, rate: 2, count: 7 }
