# It is bound for the length of one call, so there is nothing to remove and nothing to leak.
executors:
  threads: { kind: virtual }
state:
  user: { kind: scoped-value }
tasks:
  request:
    - where:
        value: user
        steps:
          - scope: { fork: [findOrders, findOffers], to: threads }
          - submit: { task: audit, to: threads }
  findOrders: [read: user, block: 2s]
  findOffers: [read: user, block: 1s]
  audit: [block: 1s, read: user]
load:
  - { task: request }
