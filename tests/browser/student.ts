/** The page as a student meets it: by the words on it. */

import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const CLOCKS = ["live", "simulated"] as const;

type Clock = (typeof CLOCKS)[number];

export class Student {
  readonly page: Page;
  readonly stage: Locator;
  readonly sentence: Locator;
  readonly history: Locator;
  readonly story: Locator;
  readonly editor: Locator;

  constructor(page: Page) {
    this.page = page;
    this.stage = page.getByRole("region", { name: "The pool at work" });
    this.sentence = this.stage.locator(".sentence");
    this.history = page.getByRole("region", { name: "What happened" });
    this.story = page.getByRole("region", { name: /^Task \d+$/ });
    this.editor = page.getByRole("textbox", { name: "The scenario" });
  }

  async arrive(): Promise<void> {
    await this.page.goto("./");
    await this.expectPhase("empty");
  }

  async chooseClock(clock: Clock): Promise<void> {
    await this.press(clock === "live" ? "Real threads" : "Simulated");
    await expect(this.page.locator("main")).toHaveAttribute("data-clock", clock);
  }

  async showEverything(clock: Clock = "simulated"): Promise<void> {
    await this.arrive();
    await this.press("Show everything");
    await this.chooseClock(clock);
  }

  /**
   * Submits tasks that outlast the test, so that what the pool does with them does not depend on
   * the speed of the machine.
   */
  async submitLongTasks(count: number): Promise<void> {
    await this.type("Task length", "10 min");
    for (let task = 0; task < count; task++) await this.press("Blocking task");
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name: string | RegExp): Promise<void> {
    return this.button(name).click();
  }

  openTab(name: string): Promise<void> {
    return this.page.getByRole("tab", { name }).click();
  }

  box(label: string): Locator {
    return this.page.getByRole("textbox", { name: label });
  }

  async type(label: string, text: string): Promise<void> {
    await this.box(label).fill(text);
    await this.box(label).press("Enter");
  }

  async choose(label: string, option: string): Promise<void> {
    await this.page.getByRole("combobox", { name: label }).selectOption({ label: option });
  }

  async write(text: string): Promise<void> {
    await this.openTab("Scenario");
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  async openScenario(text: string): Promise<void> {
    await this.write(text);
    await expect(this.page.getByText("This is the scenario on the stage")).toBeVisible();
    await this.expectPhase("ready");
  }

  async seekToEnd(): Promise<void> {
    await this.page.getByRole("slider", { name: "Position in the run" }).press("End");
  }

  task(number: number): Locator {
    return this.stage.getByRole("option", { name: new RegExp(`task ${number}\\.`) });
  }

  expectPhase(phase: string): Promise<void> {
    return expect(this.page.locator("main")).toHaveAttribute("data-phase", phase);
  }

  async expectPool(threads: number, queued: number): Promise<void> {
    const count = (value: number): string => value.toLocaleString("en");
    await expect(this.stage.getByRole("heading", { name: /^Threads/ })).toHaveText(
      `Threads: ${count(threads)}`,
    );
    await expect(this.stage.getByRole("heading", { name: /^Queue/ })).toHaveText(
      new RegExp(`^Queue: ${count(queued)}\\b`),
    );
  }

  expectTold(words: string | RegExp): Promise<void> {
    return expect(this.history).toContainText(words);
  }
}

/** Every journey also fails on an exception, a missing message or a breach of the CSP. */
export const test = base.extend<{ student: Student }>({
  viewport: { width: 1366, height: 768 },
  student: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new Student(page));
    expect(errors).toEqual([]);
  },
});
