# The server is still finishing its requests when the executor stops taking their tasks.
spring:
  boot: true
  methods:
    export: { returns: void }
executors:
  jobs: { spring: plain, core: 2, strictEarlyShutdown: true }
tasks:
  request: [block: 2s, call: { method: export }]
  export: [block: 5s]
load:
  - { task: request, rate: 4, until: 3s }
  - { at: 3s, steps: [closeContext: {}] }
