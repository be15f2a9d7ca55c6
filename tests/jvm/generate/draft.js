/** A scenario in the making, and the pieces that every family builds one from. */
export class Draft {
  #names = new Map();

  constructor(random, jdk) {
    this.random = random;
    this.scenario = { jdk, until: "6s", executors: {}, tasks: {}, load: [] };
  }

  /** `job1`, `job2` and so on. */
  name(stem) {
    this.#names.set(stem, (this.#names.get(stem) ?? 0) + 1);
    return `${stem}${this.#names.get(stem)}`;
  }

  /** Adds a task, and returns its name. */
  task(stem, steps) {
    const name = this.name(stem);
    this.scenario.tasks[name] = steps;
    return name;
  }

  /** Work that takes a while, and then returns its own name or fails. */
  job({ fails = 0.15, least = 200, most = 900 } = {}) {
    const name = this.task("job", [this.block(least, most)]);
    this.scenario.tasks[name].push(this.random.chance(fails) ? { fail: "no" } : { return: name });
    return name;
  }

  block(least, most) {
    return { block: this.random.ms(least, most) };
  }

  /** Lets other threads settle. Two things that happen in one instant are a race. */
  pause() {
    return this.block(50, 170);
  }

  /** Runs the steps on a caller thread of their own. */
  client(at, steps, more = {}) {
    this.scenario.load.push({ task: this.task("client", steps), at: `${at}ms`, ...more });
  }

  /** A load gives the task to the executor. */
  request(at, to, task) {
    this.scenario.load.push({ task, to, at: `${at}ms` });
  }

  /** Runs the steps on a thread that is interrupted a while later. */
  interrupted(at, steps) {
    this.scenario.executors.own = { kind: "pool", core: 20 };
    const submit = { task: this.task("victim", steps), to: "own", as: "f" };
    this.client(at, [
      { submit },
      this.block(100, 600),
      { cancel: { future: "f", interrupt: true } },
    ]);
  }

  /** Its caller starts first, so that no race with an arrival decides the callers' numbers. */
  later(ms, steps) {
    this.client(0, [{ block: `${ms}ms` }, ...steps]);
  }

  /** Ascending instants, well apart. */
  arrivals(least, most) {
    let at = 0;
    return this.random.several(least, most, () => {
      at += this.random.between(60, 260);
      return at;
    });
  }

  /** What a caller may do with a future that it has named `f`. */
  useOfFuture({ isCompletable = false, mayCancel = true } = {}) {
    const { random } = this;
    const future = "f";
    const wait = random.pick(
      { get: { future } },
      { get: { future, timeout: random.ms(150, 900) } },
      { [isCompletable ? "join" : "get"]: { future } },
    );
    if (!mayCancel || random.chance(0.7)) return [wait];
    return [this.block(60, 400), { cancel: { future, interrupt: random.chance(0.7) } }, wait];
  }

  /** A caller that gives one job to the executor, in any of the three ways. */
  submitter(at, to, { apis = ["submit", "execute", "supplyAsync"], ...job } = {}) {
    const api = this.random.pick(...apis);
    const submit = { task: this.job(job), to, api };
    if (api === "execute") return this.client(at, [{ submit }]);
    const use = this.useOfFuture({ isCompletable: api === "supplyAsync" });
    this.client(at, [{ submit: { ...submit, as: "f" } }, ...use]);
  }
}
