# The cost is set far above a real one, of a few microseconds, to stand for cold caches too.
cpus: 2
contextSwitch: 200us
executors:
  workers: { core: 128 }
tasks:
  resize: [cpu: 100ms]
load:
  - { task: resize, to: workers, count: 128 }
