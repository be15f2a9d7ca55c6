# A real connector allows 8,192 connections and a backlog of 100.
executors:
  server: { kind: tomcat, core: 2, max: 4, maxConnections: 8, acceptCount: 4 }
tasks:
  request: [block: 1s]
load:
  - { task: request, to: server, rate: 2, spike: { at: 3s, until: 6s, times: 6 }, until: 12s }
