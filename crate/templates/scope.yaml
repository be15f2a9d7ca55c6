# try (var scope = StructuredTaskScope.open()) { scope.fork(…); scope.join(); }
executors:
  threads: { kind: virtual }
tasks:
  request:
    - scope: { fork: [findUser, findOrders, findOffers], to: threads }
  findUser: [block: 3s, return: user]
  findOrders: [block: 6s, return: orders]
  findOffers: [block: 2s, fail: offers are down]
load:
  - { task: request }
