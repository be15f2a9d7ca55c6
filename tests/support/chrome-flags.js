/** Keeps the test browser from calling home, which is slow where there is no network. */
export const QUIET_CHROME_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];
