# The first in line waits outside synchronized, and so has given up its carrier.
jdk: 21
cpus: 4
executors:
  server: { kind: virtual }
tasks:
  flush: [reentrantLock: { lock: reporter, steps: [block: 3s] }]
  report: [reentrantLock: { lock: reporter, steps: [block: 100ms] }]
  finishSpan:
    - synchronized:
        steps: [reentrantLock: { lock: reporter, steps: [block: 100ms] }]
  request: [block: 100ms]
load:
  - { task: flush }
  - { task: report, to: server, at: 500ms }
  - { task: finishSpan, to: server, at: 1s, rate: 3, count: 4 }
  - { task: request, to: server, rate: 2, until: 8s }
