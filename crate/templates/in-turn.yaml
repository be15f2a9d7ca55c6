# Each query is waited for before the next is sent, so two threads gain nothing.
executors:
  db: { core: 2 }
tasks:
  request:
    - supplyAsync: { task: findUser, to: db, as: user }
    - join: { future: user }
    - supplyAsync: { task: findOrders, to: db, as: orders }
    - join: { future: orders }
    - log: both queries are done
  findUser: [block: 2s, return: Ada]
  findOrders: [block: 2s, return: 3 orders]
load:
  - { task: request }
