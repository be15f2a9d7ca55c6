import { expect } from "@playwright/test";
import { By, type WebDriver } from "selenium-webdriver";

/** A frame may reload at any step of a first visit, so each step is tried until it holds. */
function eventually(step: () => Promise<unknown>): Promise<void> {
  return expect(step).toPass({ intervals: [100], timeout: 30_000 });
}

/** Uses Poolscope over WebDriver: in the current tab's frame if it has one, or else in the tab. */
export class Visitor {
  readonly driver: WebDriver;

  constructor(driver: WebDriver) {
    this.driver = driver;
  }

  async enter(): Promise<WebDriver> {
    await this.driver.switchTo().defaultContent();
    const [frame] = await this.driver.findElements(By.css("iframe"));
    if (frame) await this.driver.switchTo().frame(frame);
    return this.driver;
  }

  async evaluate(script, ...args) {
    return (await this.enter()).executeScript(script, ...args);
  }

  expectValue(script, expected): Promise<void> {
    return eventually(async () => expect(await this.evaluate(script)).toEqual(expected));
  }

  expectClock(clock: string): Promise<void> {
    return this.expectValue(() => document.querySelector("main").dataset.clock, clock);
  }

  expectText(words: string): Promise<void> {
    return this.expectValue(() => document.body.textContent, expect.stringContaining(words));
  }

  press(words: string): Promise<void> {
    const named = `starts-with(normalize-space(), "${words}") or @aria-label = "${words}"`;
    const control = By.xpath(`//*[self::button or self::a][${named}]`);
    return eventually(async () => (await this.enter()).findElement(control).click());
  }

  /** Presses a link that opens a tab, and goes there. */
  async follow(words: string): Promise<void> {
    const before = await this.driver.getAllWindowHandles();
    await this.press(words);
    await eventually(async () => {
      const tabs = await this.driver.getAllWindowHandles();
      await this.driver.switchTo().window(tabs.find((tab) => !before.includes(tab)));
    });
  }

  /** As Ctrl-Shift-R does: past the cache and any service worker. */
  async hardReload(): Promise<void> {
    await this.evaluate("window.isStale = true");
    await this.driver.switchTo().defaultContent();
    if ("sendDevToolsCommand" in this.driver) {
      await this.driver.sendDevToolsCommand("Page.reload", { ignoreCache: true });
    } else {
      await this.driver.executeScript("location.reload(true)");
    }
    await this.expectValue(() => "isStale" in window, false);
  }

  /** Leaves one blank tab, so that nothing goes on running. */
  async leave(): Promise<void> {
    const tabs = await this.driver.getAllWindowHandles();
    for (const tab of tabs.slice(1)) {
      await this.driver.switchTo().window(tab);
      await this.driver.close();
    }
    await this.driver.switchTo().window(tabs[0]);
    await this.driver.get("about:blank");
  }
}
