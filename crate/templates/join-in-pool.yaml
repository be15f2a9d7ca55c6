# Each parent waits for a child that is queued behind the parents.
executors:
  io: { preset: fixed, core: 3 }
tasks:
  parent:
    - block: 1s
    - supplyAsync: { task: child, to: io, as: result }
    - join: { future: result }
  child: [block: 1s]
load:
  - { task: parent, to: io, rate: 4, count: 3 }
