// The features of servers, Reactor, shared things and Resilience4j that a recording covers.

/** `steps` are those of the tasks that ran, each as its name and its settings. */
export function libraryFlags(scenario, observed, steps) {
  const { runs, figures = {} } = observed;
  const seen = {
    runs,
    figures,
    pools: Object.values(scenario.executors),
    settingsOf: (name) => steps.filter(([step]) => step === name).map(([, settings]) => settings),
    threw: (pattern) => runs.some((run) => pattern.test(run.thrown ?? "")),
  };
  const parts = [servers, virtualThreads, streams, sharing, resilience];
  return Object.assign({}, ...parts.map((part) => part(scenario, seen)));
}

function servers({ executors: { web } }, { figures, pools, threw }) {
  const wasRefused = figures["executors/web/rejected"] > 0;
  const has = (kind) => pools.some((pool) => pool.kind === kind);
  return {
    tomcat: has("tomcat"),
    "tomcat-http": web?.maxConnections,
    "tomcat-queue-full": has("tomcat") && web.queue && (wasRefused || threw(/^RejectedExecution/)),
    maxConnections: web?.maxConnections < 8192,
    "past-acceptCount": web?.acceptCount && wasRefused,
    "event-loop": has("event-loop"),
    "bounded-elastic": has("bounded-elastic"),
    "elastic-queue-full": has("bounded-elastic") && threw(/RejectedExecution/),
  };
}

function virtualThreads({ jdk, executors: { loom }, spring }, { runs, pools, settingsOf, threw }) {
  const flags = {
    [`virtual-on-${jdk}`]: pools.some((pool) => pool.kind === "virtual"),
    [`virtual-in-monitor-on-${jdk}`]: loom && settingsOf("synchronized").length > 0,
    "pooled-virtual": loom?.virtual,
    "carrier-deadlock": loom && runs.some((run) => run.endedMs == null),
    virtualThreads: spring?.virtualThreads,
    "scope-timeout": settingsOf("scope").length > 0 && threw(/^TimeoutException/),
  };
  for (const { join = "all-successful" } of settingsOf("scope")) flags[`join-${join}`] = true;
  return flags;
}

function streams(_, { settingsOf, threw }) {
  const [stream] = settingsOf("stream");
  if (!stream) return {};
  const { onBackpressure = "none", bufferSize, bufferOverflow = "error", every, take } = stream;
  return {
    [`backpressure-${onBackpressure}`]: true,
    [`overflow-${bufferOverflow}`]: bufferSize,
    "on-demand": !every,
    take,
    OverflowException: threw(/^Overflow/),
  };
}

function sharing({ resources = {}, state = {}, executors }, { runs, settingsOf, threw }) {
  const flags = {
    "connection-timeout": threw(/^SQLTransient/),
    BulkheadFullException: threw(/^BulkheadFull/),
    [executors.io?.decorator]: executors.io?.decorator,
  };
  for (const { resource, steps } of settingsOf("use")) {
    flags[resources[resource].kind ?? (steps[0].block ? "hikari" : "reactor-pool")] = true;
  }
  for (const { kind } of Object.values(state)) flags[kind] = true;
  for (const found of runs.flatMap((run) => run.reads ?? [])) flags[`read-${found}`] = true;
  return flags;
}

function resilience({ breakers }, { figures, settingsOf }) {
  const opened = figures["breakers/backend/opened"];
  return {
    "back-off": settingsOf("retry").some((retry) => retry.multiplier),
    "breaker-reopens": opened > 1,
    "breaker-closes": opened > 0 && figures["breakers/backend/state"] === "closed",
    "slow-calls": breakers?.backend.slowCallDurationThreshold,
  };
}
