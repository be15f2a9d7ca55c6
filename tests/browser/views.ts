/** Every view of the page, and the way to it in any language. */

import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { expect, type Page } from "@playwright/test";
import { DEADLOCK, MISSPELT } from "./scenarios.ts";

const LOCALES = resolve(import.meta.dirname, "../../web/locales");

export class Visitor {
  readonly page: Page;
  readonly #language: string;
  readonly #messages: FluentBundle;

  constructor(page: Page, language: string) {
    this.page = page;
    this.#language = language;
    this.#messages = new FluentBundle(language, { useIsolating: false });
    const parts = readdirSync(`${LOCALES}/${language}`).map((file) => `${language}/${file}`);
    for (const file of [`${language}.ftl`, ...parts]) {
      this.#messages.addResource(new FluentResource(readFileSync(`${LOCALES}/${file}`, "utf8")));
    }
  }

  say(key: string, args = {}): string {
    const [id, attribute] = key.split(".");
    const message = this.#messages.getMessage(id);
    const pattern = attribute ? message.attributes[attribute] : message.value;
    return this.#messages.formatPattern(pattern, args);
  }

  async arrive(query = ""): Promise<void> {
    await this.page.goto(`./?lang=${this.#language}${query}`);
    await this.see("main[data-phase]");
  }

  /** What a narrow header has no room for is in its menu. */
  async press(key: string, args = {}): Promise<void> {
    const name = this.say(key, args);
    if (await this.page.locator("#menu").getByText(name, { exact: true }).count()) {
      await this.page.locator("header > [popovertarget=menu]").click();
    }
    await this.page.getByRole("button", { name, exact: true }).first().click();
  }

  openTab(key: string): Promise<void> {
    return this.page.getByRole("tab", { name: this.say(key), exact: true }).click();
  }

  see(selector: string): Promise<void> {
    return expect(this.page.locator(selector).first()).toBeVisible();
  }

  async showEverything(): Promise<void> {
    await this.arrive();
    await this.press("show-everything");
    await this.press("clock.simulated");
  }

  async write(scenario: string): Promise<void> {
    await this.openTab("tab-scenario");
    await this.page.locator(".cm-content").press("ControlOrMeta+a");
    await this.page.keyboard.insertText(scenario);
  }

  /** Stops the run a little way in. */
  async freeze(): Promise<void> {
    await this.press("pause");
    await this.see("main[data-phase=paused]");
    const position = this.page.getByRole("slider", { name: this.say("seek") });
    await position.fill("300");
    await expect(position).toHaveValue("300");
  }

  async watch(template: string): Promise<void> {
    await this.showEverything();
    await this.press("templates-open");
    await this.page.getByText(this.say(`template-${template}`), { exact: true }).click();
    await this.freeze();
  }

  async burst(): Promise<void> {
    await this.showEverything();
    await this.page.locator(".burst").click();
    await this.freeze();
  }

  async size(second?: string): Promise<void> {
    await this.arrive();
    await this.press("sizing-open");
    const field = (key: string) => this.page.getByLabel(this.say(key), { exact: true });
    if (second) await field("sizing-form-second").selectOption(second);
    await field("sizing-form-tasks").fill("2000");
    await this.press("sizing-run");
    await this.see(".sizing-answer[data-answer]");
  }
}

const CONFIGURATION = `spring.task.execution.pool:
  core-size: \${CORE}
  max-pool-size: 5`;

/** Each calls `check` at every state that looks different. */
export const VIEWS: Record<string, (you: Visitor, check: () => Promise<void>) => Promise<void>> = {
  async "the first screen"(you, check) {
    await you.arrive();
    await check();
    await you.page.locator(".field .number").first().fill("many");
    await you.page.keyboard.press("Enter");
    await you.press("code-open");
    await you.see(".listing pre");
    await check();
  },
  async "the full view"(you, check) {
    await you.burst();
    await you.page.locator(".stage [data-task]").first().click();
    await you.see(".story .chapters");
    await check();
    await you.openTab("tab-more");
    await you.press("downloads-open");
    await you.see("dialog");
    await check();
  },
  async "the timeline's table"(you, check) {
    await you.burst();
    await you.page.locator(".timeline .card-head > button").last().click();
    await you.see("dialog table");
    await check();
  },
  async "a deadlock, and a scenario with a mistake"(you, check) {
    await you.showEverything();
    await you.write(DEADLOCK);
    await you.see("main[data-phase=ready]");
    await you.press("play");
    await you.see("main[data-phase=stuck]");
    await you.write(MISSPELT);
    await expect(you.page.getByText(you.say("editor-kept"))).toBeVisible();
    await check();
  },
  async "the gallery"(you, check) {
    await you.arrive();
    await you.press("templates-open");
    await you.see("dialog");
    await check();
  },
  async "futures and their sequence"(you, check) {
    await you.watch("fetches");
    await check();
    await you.openTab("insight.sequence");
    await you.openTab("tab-java");
    await you.see(".java-export");
    await check();
  },
  async Tomcat(you, check) {
    await you.watch("tomcat-backlog");
    await you.openTab("tab-pool");
    await you.see(".connector");
    await check();
  },
  async "an event loop, with advice"(you, check) {
    await you.watch("jdbc-on-loop");
    await you.page.locator(".advice summary").click();
    await check();
  },
  async "virtual threads, with connections and Spring code"(you, check) {
    await you.watch("ten-connections");
    await you.openTab("tab-java");
    await you.press("java-form.spring");
    await you.see(".spring-code");
    await check();
  },
  async "a stream"(you, check) {
    await you.watch("backpressure");
    await check();
  },
  async "state on threads"(you, check) {
    await you.watch("thread-local-leak");
    await check();
  },
  async "a circuit breaker"(you, check) {
    await you.watch("storm-cured");
    await check();
  },
  async Compare(you, check) {
    await you.arrive();
    await you.press("compare-open");
    await you.see(".compare-body[aria-busy=false] .compare-results");
    await check();
  },
  async "a pasted configuration"(you, check) {
    await you.arrive();
    await you.press("import-open");
    await you.page.locator(".importer textarea").fill(CONFIGURATION);
    await you.see(".import-question");
    await check();
  },
  async "a sizing curve"(you, check) {
    await you.size();
    await check();
  },
  async "a heat map"(you, check) {
    await you.size("queue");
    await check();
  },
  async "a link, and the code for an embed"(you, check) {
    await you.burst();
    await you.press("share-open");
    await you.see(".copy-box");
    await check();
    await you.press("share-tab.embed");
    await you.page.locator("iframe").scrollIntoViewIfNeeded();
    await expect(you.page.frameLocator("iframe").locator("main[data-phase]")).toBeVisible();
    await check();
  },
  async "the course, and a teacher's tools"(you, check) {
    await you.watch("never-above-core");
    await you.press("course-open");
    await expect(you.page.locator(".contents a").last()).not.toHaveText("…");
    await check();
    await you.press("course-tab.make");
    await you.page.locator("dialog [type=checkbox]").first().check();
    await check();
  },
  async "a lesson, step by step"(you, check) {
    await you.arrive("&lesson=core-queue-max");
    await you.page.getByRole("radio").first().check();
    await check();
    await you.page.locator(".lesson .primary").click();
    await you.see(".lesson[data-step=watch]");
    await you.press("lesson-step.challenge");
    await you.see(".rulings");
    await check();
    await you.press("lesson-step.hand-in");
    await you.see(".copy-box");
    await check();
  },
  async "a lecture"(you, check) {
    // Its button needs a wide window.
    const viewport = you.page.viewportSize();
    await you.page.setViewportSize({ width: 1366, height: 768 });
    await you.burst();
    // As in a frame that may not have the whole screen, so that the window keeps its size.
    await you.page.evaluate(() => {
      Element.prototype.requestFullscreen = async () => {};
    });
    await you.press("lecture-open");
    await you.see(".lecture-desk");
    await you.page.setViewportSize(viewport);
    await check();
    await you.press("lecture-qr");
    await you.see(".lecture-screen img");
    await check();
  },
  async "an embed"(you, check) {
    await you.arrive(
      "&embed=1&lock=core&panels=stage,submit,transport,settings,charts,timeline,history,code",
    );
    await you.see(".listing pre");
    await you.page.locator(".burst").click();
    await you.press("pause");
    await check();
  },
};
