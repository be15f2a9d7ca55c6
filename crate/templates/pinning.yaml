# Each task locks an object of its own, so no task waits for another's lock.
jdk: 21
executors:
  server: { kind: virtual, carriers: 2 }
tasks:
  request:
    - synchronized: { steps: [block: 2s] }
load:
  - { task: request, to: server, count: 8 }
