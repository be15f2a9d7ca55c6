# Executors.newFixedThreadPool(4, Thread.ofVirtual().factory())
executors:
  server: { core: 4, virtual: true }
tasks:
  request: [block: 2s]
load:
  - { task: request, to: server, count: 20 }
