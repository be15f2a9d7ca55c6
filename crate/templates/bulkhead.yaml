# The calls that are refused would have waited anyway. Now they do not take the rest with them.
executors:
  server: { kind: tomcat, core: 2, max: 8 }
resources:
  reports: { kind: bulkhead, permits: 3 }
tasks:
  home: [block: 100ms]
  report:
    - use: { resource: reports, steps: [block: 6s] }
load:
  - { task: home, to: server, rate: 4, until: 12s }
  - { task: report, to: server, rate: 2, until: 12s }
