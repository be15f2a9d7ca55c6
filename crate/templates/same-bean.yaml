# Only a call from another bean passes the proxy that makes @Async work.
spring:
  boot: true
  methods:
    placeOrder: { bean: orderService, async: none }
    sendReceipt: { bean: orderService, async: method }
tasks:
  placeOrder:
    - call: { method: sendReceipt }
    - log: order placed
  sendReceipt: [block: 3s, log: receipt sent]
load:
  - { task: placeOrder, main: true }
