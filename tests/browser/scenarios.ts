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
