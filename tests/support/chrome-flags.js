/** Only the last list of disabled features counts, so this one repeats what matters of Playwright's. */
const DISABLED_FEATURES = [
  "AimEnabled",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  // The address bar's pop-ups, which would take more processor time than many a test.
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxPopup",
];

/**
 * Keeps the test browser from calling home, which is slow where there is no network. Storage stays
 * partitioned, as users have it.
 */
export const PARTITIONED_CHROME_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  `--disable-features=${DISABLED_FEATURES}`,
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

/** Without partitioning, as Playwright has it. A frame on another site then gets no service worker. */
export const QUIET_CHROME_FLAGS = [
  ...PARTITIONED_CHROME_FLAGS,
  `--disable-features=${DISABLED_FEATURES},ThirdPartyStoragePartitioning`,
];
