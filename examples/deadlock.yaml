# Each parent waits for a child that is queued behind the parents. With 3 parents, it finishes.
executors:
  io: { kind: pool, preset: fixed, core: 4 }
tasks:
  parent:
    - submit: { task: child, to: io, as: result }
    - get: { future: result }
  child:
    - block: 1s
load:
  - { task: parent, to: io, count: 4 }
