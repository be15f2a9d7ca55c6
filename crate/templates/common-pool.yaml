# With no executor named, these share the common pool: one worker fewer than processors.
cpus: 4
jdk: 25
tasks:
  request:
    - supplyAsync: { task: fetch, count: 9, as: pages }
    - allOf: { futures: [pages], as: all }
    - join: { future: all }
  fetch: [block: 2s, return: a page]
load:
  - { task: request }
