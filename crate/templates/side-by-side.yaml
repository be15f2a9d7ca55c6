# Both queries are sent before either is waited for.
executors:
  db: { core: 2 }
tasks:
  request:
    - supplyAsync: { task: findUser, to: db, as: user }
    - supplyAsync: { task: findOrders, to: db, as: orders }
    - thenCombine: { future: user, with: orders, task: render, as: page }
    - join: { future: page }
    - log: "sending {}"
  findUser: [block: 2s, return: Ada]
  findOrders: [block: 2s, return: 3 orders]
  render: [cpu: 100ms, return: the page]
load:
  - { task: request }
