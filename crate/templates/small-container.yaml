# The common pool would have only one worker, so CompletableFuture does not use it.
cpus: 2
jdk: 21
tasks:
  request:
    - supplyAsync: { task: fetch, count: 12, as: pages }
    - join: { future: pages }
  fetch: [block: 2s]
load:
  - { task: request }
