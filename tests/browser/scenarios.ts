/** Scenarios that several journeys write into the editor. */

export const DEADLOCK = `executors:
  io: {core: 1, max: 9, queue: 9}
tasks:
  child: [{block: 10ms}]
  parent:
    - submit: {task: child, to: io, as: answer}
    - get: {future: answer}
load:
  - {task: parent, to: io}
`;

export const CROWD = `executors:
  io: {core: 200, queue: 1000}
tasks:
  query: [{block: 10m}]
load:
  - {task: query, to: io, count: 1200}
`;

export const MISSPELT = `executors:
  io: {core: 3, qeue: 5}
`;

export const FETCHES = `executors:
  network: {core: 3}
  database: {core: 2, queue: 4}
tasks:
  page:
    - supplyAsync: {steps: [block: 500ms, return: news], to: network, as: news}
    - supplyAsync: {steps: [block: 3s, return: prices], to: network, as: slow}
    - orTimeout: {future: slow, after: 1s}
    - exceptionally: {future: slow, steps: [log: "no prices: {}", return: <b>cached</b>], as: prices}
    - supplyAsync: {steps: [block: 700ms, fail: down], to: database, as: stock}
    - thenApply: {future: news, steps: [cpu: 800ms, return: headlines], as: headlines}
    - allOf: {futures: [headlines, prices, stock], as: all}
    - join: {future: all}
load:
  - {task: page, main: true}
`;

export const IN_TURN_THEN_SIDE_BY_SIDE = `executors:
  io: {core: 4}
tasks:
  query: [block: 2s]
  inTurn:
    - submit: {task: query, to: io, as: a}
    - get: {future: a}
    - submit: {task: query, to: io, as: b}
    - get: {future: b}
  sideBySide:
    - submit: {task: query, to: io, count: 2, as: both}
    - get: {future: both}
load:
  - {task: inTurn}
  - {task: sideBySide}
`;

export const THREE_KINDS = `memory: {stacks: 16MB}
executors:
  io: {core: 2, queue: 4}
  common: {kind: fork-join, common: true, parallelism: 2}
  mail: {kind: thread-per-task, spring: plain, concurrencyLimit: 3}
tasks:
  slow: [block: 10m]
  joiner:
    - supplyAsync: {task: slow, to: io, as: answer}
    - join: {future: answer}
load:
  - {task: joiner, to: common, count: 3}
  - {task: slow, to: mail, count: 5}
`;
