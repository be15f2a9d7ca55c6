// The scenarios that the benchmarks time. Each takes the number of arrivals.

const WAIT = { exponential: "10ms" };
const POOL = { kind: "pool", core: 8, queue: 100 };
const ARRIVALS = { rate: 760, arrivals: "poisson" };

/** W1: a pool of 8 at 95 % load. Theory gives a mean wait of 20.46 ms. */
export const w1 = (count) => ({
  executors: { io: POOL },
  tasks: { job: [{ block: WAIT }] },
  load: [{ task: "job", to: "io", ...ARRIVALS, count }],
});

const on = (io, job, more) => (count) => ({
  ...w1(count),
  executors: { io },
  tasks: { job },
  ...more,
});

/** Each arrival is a caller, which gives W1's pool its task. */
const calling = (request) => (count) => ({
  executors: { io: POOL },
  tasks: { request, job: [{ block: WAIT }], after: [{ return: "done" }] },
  load: [{ task: "request", ...ARRIVALS, count }],
});

const submit = { submit: { task: "job", to: "io", as: "reply" } };
const supply = { supplyAsync: { task: "job", to: "io", as: "reply" } };

/** W1's load through each feature. `steps` counts those written in the scenario, for one arrival. */
export const FEATURES = {
  W1: { steps: 1, scenario: w1 },
  "`submit` and `get`": { steps: 3, scenario: calling([submit, { get: { future: "reply" } }]) },
  "`thenApply` and `join`": {
    steps: 5,
    scenario: calling([
      supply,
      { thenApply: { future: "reply", task: "after", as: "result" } },
      { join: { future: "result" } },
    ]),
  },
  "`get` with a timeout": {
    steps: 3,
    scenario: calling([submit, { get: { future: "reply", timeout: "80ms" } }]),
  },
  "`orTimeout`": {
    steps: 4,
    scenario: calling([
      supply,
      { orTimeout: { future: "reply", after: "80ms" } },
      { join: { future: "reply" } },
    ]),
  },
  "CPU sharing, 16 threads on 8": {
    steps: 1,
    scenario: on({ ...POOL, core: 16 }, [{ cpu: WAIT }], { cpus: 8 }),
  },
  Tomcat: { steps: 1, scenario: on({ kind: "tomcat", max: 8 }, [{ block: WAIT }]) },
  "Virtual threads": { steps: 1, scenario: on({ kind: "virtual" }, [{ block: WAIT }]) },
  "Virtual threads, 8 connections": {
    steps: 2,
    scenario: on({ kind: "virtual" }, [{ use: { resource: "db", steps: [{ block: WAIT }] } }], {
      resources: { db: { permits: 8, timeout: "30s" } },
    }),
  },
  "Event loops": { steps: 1, scenario: on({ kind: "event-loop" }, [{ await: WAIT }]) },
  // A retry, and on average 1.24 attempts of two steps.
  "Retries, a fifth failing": {
    steps: 3.48,
    scenario: on({ ...POOL, core: 12 }, [
      {
        retry: {
          maxAttempts: 3,
          waitDuration: "1ms",
          steps: [{ block: WAIT }, { fail: { message: "down", probability: 0.2 } }],
        },
      },
    ]),
  },
};

/** W1 with more threads, and as much load for each. */
export const withThreads = (threads, count) => ({
  ...w1(count),
  executors: { io: { ...POOL, core: threads } },
  load: [{ task: "job", to: "io", ...ARRIVALS, rate: 95 * threads, count }],
});

/** Virtual threads that have all arrived before the first of them ends. */
export const allWaiting = (count) => ({
  executors: { io: { kind: "virtual" } },
  load: [
    {
      to: "io",
      count,
      rate: count / 5,
      steps: [{ block: { uniform: { min: "10s", max: "20s" } } }],
    },
  ],
});

/** The same in one burst, and all for as long. */
export const burstWaiting = (count) => ({
  executors: { io: { kind: "virtual" } },
  load: [{ to: "io", count, steps: [{ block: "1s" }] }],
});
