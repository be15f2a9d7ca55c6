# spring.threads.virtual.enabled=true replaces Tomcat's pool altogether.
spring: { boot: true, virtualThreads: true }
executors:
  server: { kind: tomcat, max: 110 }
tasks:
  request: [block: 2s]
load:
  - { task: request, to: server, rate: 300, until: 6s }
