# count++ is a read and then a write, and another thread can come in between.
executors:
  workers: { core: 4 }
state:
  hits: { kind: counter }
tasks:
  count:
    - repeat: { times: 5, steps: [increment: { counter: hits, times: 2000000 }, block: 500ms] }
load:
  - { task: count, to: workers, count: 4 }
