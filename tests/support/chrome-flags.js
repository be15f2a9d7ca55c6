/** Keeps the test browser from calling home, which is slow where there is no network. */
export const QUIET_CHROME_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

/**
 * Playwright switches storage partitioning off, and a frame on another site then gets no service
 * worker. The last such list counts, so this one restores what users have.
 */
export const PARTITIONED_CHROME_FLAGS = [...QUIET_CHROME_FLAGS, "--disable-features=Translate"];
