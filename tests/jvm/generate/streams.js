// Backpressure. These are played in virtual time, so they need no nudges.

export function streams(draft) {
  const { random, scenario } = draft;
  const isTimed = random.chance(0.8);
  const strategies = [undefined, "buffer", "buffer", "buffer", "drop", "latest", "error"];
  const onBackpressure = isTimed || random.chance(0.6) ? random.pick(...strategies) : undefined;
  const isBounded = onBackpressure === "buffer" && random.chance(0.8);
  const take = random.chance(0.3) ? random.between(1, 20) : undefined;
  // An item ends a millisecond further from a tick each time, and so never on one.
  const steps = [{ block: `${50 * random.between(0, 4) + 1}ms` }];
  if (random.chance(0.05)) steps.push({ fail: "no" });
  const stream = {
    every: isTimed ? `${50 * random.pick(1, 1, 2)}ms` : undefined,
    count: isTimed && take && random.chance(0.4) ? undefined : random.between(5, 40),
    onBackpressure,
    bufferSize: isBounded ? random.between(1, 10) : undefined,
    bufferOverflow: isBounded ? random.pick(undefined, "drop-latest", "drop-oldest") : undefined,
    prefetch: random.pick(undefined, 1, 2, 3, 4, 5, 8, 8, 12),
    take,
    steps,
  };
  scenario.until = "9s";
  draft.client(0, [{ stream }]);
}
