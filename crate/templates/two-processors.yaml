# Before JDK 25, a common pool with one worker is not used at all.
cpus: 2
jdk: 21
tasks:
  request:
    - supplyAsync: { task: query, count: 4, as: rows }
    - join: { future: rows }
  query: [block: 2s]
load:
  - { task: request }
