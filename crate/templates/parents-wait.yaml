# It works in every test, until as many parents run at once as there are threads.
executors:
  jobs: { preset: fixed, core: 4 }
tasks:
  parent:
    - block: 1s
    - submit: { task: child, to: jobs, as: result }
    - get: { future: result }
  child: [block: 1s]
load:
  - { task: parent, to: jobs, count: 4 }
