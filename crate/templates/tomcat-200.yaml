# As JMeter would do it: each client sends its next request when the last is answered.
executors:
  server: { kind: tomcat, threadPrefix: http-nio-8080-exec- }
tasks:
  request: [block: 1s]
load:
  - { task: request, to: server, clients: 400, ramp: 8s, until: 14s }
