import { expect, type Locator, type Page } from "@playwright/test";
import { type Student, test } from "./student.ts";

const SETTINGS = `spring:
  datasource: {password: hunter2}
  task.execution.pool:
    core-size: 2
    max-pool-size: 5
    queue-capacity: 3
`;

const BEAN = `@Bean Executor mail(@Value("\${mail.core}") int core) {
  var pool = new ThreadPoolTaskExecutor();
  pool.setCorePoolSize(core);
  pool.setMaxPoolSize(6);
  pool.setQueueCapacity(1);
  pool.setRejectedExecutionHandler((task, full) -> log.warn("full"));
  return pool;
}`;

async function paste(student: Student, text: string): Promise<void> {
  await student.arrive();
  await student.press("Paste your configuration");
  await student.box("Your configuration").fill(text);
}

const row = (page: Page, setting: string): Locator =>
  page.getByRole("row", { name: new RegExp(`^${setting}`) });

test("pasted settings run, a misspelt key is fixed, and no password leaves the box", async ({
  student,
  page,
}) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url() + request.postData()));
  await paste(student, SETTINGS);
  await expect(page.locator("main")).toHaveAttribute("data-phase", /playing|finished/);
  await expect(page.locator("main")).toHaveAttribute("data-clock", "simulated");
  await expect(row(page, "Max size")).toContainText(/unbounded.*default of Spring Boot/);
  await row(page, "Core size").getByRole("button", { name: "line 4" }).click();
  const selected = await student
    .box("Your configuration")
    .evaluate((it: HTMLTextAreaElement) => it.value.slice(it.selectionStart, it.selectionEnd));
  expect(selected).toBe("    core-size: 2");

  const finding = page.locator("[data-note=misspelt]");
  await expect(finding).toContainText("Did you mean spring.task.execution.pool.max-size?");
  await finding.getByRole("button", { name: "Fix it" }).click();
  await expect(row(page, "Max size").locator("code")).toHaveText("5");

  await student.press("Adjust it");
  await student.press("Show everything");
  await student.openTab("Scenario");
  await expect(student.editor).toContainText("max: 5");
  const kept = await page.evaluate(() =>
    JSON.stringify([localStorage, sessionStorage, location.href, document.body.innerHTML]),
  );
  expect(kept + requests.join()).not.toContain("hunter2");
});

test("the page asks for what is missing, and takes it from a file instead", async ({
  student,
  page,
}) => {
  await paste(student, BEAN);
  await expect(page.getByText("Answer this, and it will run.")).toBeVisible();
  await student.expectPhase("empty");
  await page.getByRole("combobox", { name: "mail.core" }).fill("9");
  await expect(page.locator("[data-refusal=illegal]")).toContainText("below the core size, 9");
  await page.getByRole("combobox", { name: "mail.core" }).fill("");

  const buffer = Buffer.from("\ufeff# 메일\r\nmail.core=3\r\n", "utf16le");
  const file = { name: "application.properties", mimeType: "text/plain", buffer };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(row(page, "Core size")).toContainText(/3.*application\.properties:2/);
  await student.choose("The handler", "runs the task itself");
  await expect(row(page, "Rejection policy")).toContainText("caller-runs");
});

test("a dropped file with no executor says so, and the pool stays", async ({ student, page }) => {
  await paste(student, "");
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["server.port=80"], "application.properties"));
    return dropped;
  });
  await student.stage.dispatchEvent("drop", { dataTransfer });
  await expect(page.locator("[data-refusal]")).toContainText("There is no executor in this text.");
  await student.expectPhase("empty");
});

test("the code follows the controls, names what it leaves out, and is copied", async ({
  student,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await student.showEverything();
  await student.press("Show as code");
  const code = page.getByRole("region", { name: "The pool as code" });
  await student.type("Max size", "17");
  await expect(code).toContainText(", 17, // core, max");
  await student.choose("When full", "CallerRunsPolicy");
  await student.openTab("Boot YAML");
  await expect(code).toContainText("This form cannot express your pool’s rejection policy.");
  await student.press("Copy");
  await expect(student.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("max-size: 17\n");
});
