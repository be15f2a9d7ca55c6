// Browsers as students have them, over WebDriver. Playwright drives only its own builds of Firefox
// and WebKit, and changes how Chromium stores a frame's data.

import { spawn } from "node:child_process";
import { once } from "node:events";
import getPort from "get-port";
import { Capabilities, WebDriver } from "selenium-webdriver";
import chrome from "selenium-webdriver/chrome.js";
import firefox from "selenium-webdriver/firefox.js";
import http from "selenium-webdriver/http/index.js";
import remote from "selenium-webdriver/remote/index.js";
import { PARTITIONED_CHROME_FLAGS } from "./chrome-flags.js";

/** Leads to this machine, but unlike localhost is no secure context, so it gets no service worker. */
export const PLAIN_HTTP_HOSTNAME = "plain-http.test";

const [WIDTH, HEIGHT] = [1366, 1100];

export interface Settings {
  /** The browser's own setting that refuses all cookies and site data. */
  blockStorage?: boolean;
}

export async function startChromium({ blockStorage }: Settings = {}): Promise<WebDriver> {
  const options = new chrome.Options()
    .setChromeBinaryPath(process.env.POOLSCOPE_CHROME)
    .addArguments("--headless", `--window-size=${WIDTH},${HEIGHT}`, ...PARTITIONED_CHROME_FLAGS)
    .addArguments(`--host-resolver-rules=MAP ${PLAIN_HTTP_HOSTNAME} 127.0.0.1`)
    .setUserPreferences({ "profile.default_content_setting_values.cookies": blockStorage ? 2 : 1 });
  // Chrome refuses to start its sandbox as root.
  if (process.getuid?.() === 0) options.addArguments("--no-sandbox");
  const service = new chrome.ServiceBuilder(process.env.POOLSCOPE_CHROMEDRIVER);
  return chrome.Driver.createSession(options, service.build());
}

export async function startFirefox({ blockStorage }: Settings = {}): Promise<WebDriver> {
  const options = new firefox.Options()
    .setBinary(process.env.POOLSCOPE_FIREFOX)
    .addArguments("--headless", `--width=${WIDTH}`, `--height=${HEIGHT}`)
    .setPreference("intl.accept_languages", "en")
    .setPreference("network.dns.localDomains", PLAIN_HTTP_HOSTNAME)
    // 5 is the default, which keeps a frame's data apart for each site that shows it.
    .setPreference("network.cookie.cookieBehavior", blockStorage ? 2 : 5);
  const service = new firefox.ServiceBuilder(process.env.POOLSCOPE_GECKODRIVER);
  return firefox.Driver.createSession(options, service.build());
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
export async function startWebKit(): Promise<WebDriver> {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", `${WIDTH}x${HEIGHT}x24`]);
  const [display] = await once(screen.stdout, "data");
  const port = await getPort();
  const service = new remote.DriverService(process.env.POOLSCOPE_WEBKIT_DRIVER, {
    loopback: true,
    port,
    args: [`--port=${port}`],
    // WebKit reports this locale as its language, although it is no language tag.
    env: { ...process.env, DISPLAY: `:${Number(display)}`, LC_ALL: "C" },
  });
  const executor = new http.Executor(service.start().then((url) => new http.HttpClient(url)));
  return WebDriver.createSession(executor, new Capabilities(), async () => {
    await service.kill();
    screen.kill();
  });
}
