import { expect } from "@playwright/test";
import { Student, test } from "./student.ts";

const SCENARIO = `# Mine
version: 1
seed: 7
executors:
  mail: {core: 3, max: 5, queue: 2}
tasks:
  send: [{block: {exponential: 2s}}]
load:
  - {task: send, to: mail, rate: 2, count: 40}
`;

async function copyLink(student) {
  await student.press("Share");
  await expect(student.box("Link")).toHaveValue(/run=/);
  return student.box("Link").inputValue();
}

async function another(page, address) {
  const other = new Student(await page.context().newPage());
  await other.page.goto(address);
  return other;
}

const timeOf = ({ page }) => page.locator(".time");

test("a link restores the scenario, the seed, the view and the instant", async ({
  student,
  page,
}) => {
  await student.showEverything();
  await student.openScenario(SCENARIO);
  const seek = page.getByRole("slider", { name: "Position in the run" });
  for (let press = 0; press < 5; press++) {
    const before = await timeOf(student).innerText();
    await seek.press("ArrowRight");
    await expect(timeOf(student)).not.toHaveText(before);
  }
  const link = await copyLink(student);
  await page.evaluate(() => localStorage.clear());
  const other = await another(page, link);
  await other.expectPhase("paused");
  await expect(timeOf(other)).toHaveText(await timeOf(student).innerText());
  await expect(other.history).toHaveText(await student.history.textContent());
  await expect(other.editor).toContainText("seed: 7");
});

test("a live run's link replays in the simulator, says so, and starts no thread", async ({
  student,
  page,
}) => {
  await student.showEverything("live");
  await student.type("Task length", "10 min");
  await student.press("CPU task");
  await student.expectPool(1, 0);
  const other = await another(page, await copyLink(student));
  await other.expectPhase("paused");
  await other.expectPool(1, 0);
  await expect(other.page.locator("main")).toHaveAttribute("data-clock", "simulated");
  await expect(other.page.getByText("This run was made on real threads")).toBeVisible();
  expect(other.page.workers()).toHaveLength(1);
});

test("a reload keeps the run, the comments and text that was refused", async ({
  student,
  page,
}) => {
  await student.showEverything();
  await student.openScenario(SCENARIO);
  await student.press("Play");
  await expect(timeOf(student)).toHaveText(/^[1-9]/);
  await page.reload();
  await student.expectPhase("paused");
  await expect(timeOf(student)).not.toHaveText(/^0/);
  await expect(student.editor).toContainText("# Mine");

  await student.write(SCENARIO.replace("core", "cores"));
  await page.reload();
  await expect(student.editor).toContainText("cores: 3");
  await expect(student.stage).toContainText("mail");

  await student.write("spring.datasource.password=hunter2");
  await expect(page.locator(".cm-lintRange, .cm-lintPoint").first()).toBeAttached();
  await page.reload();
  await expect(student.stage).toContainText("mail");
  expect(await page.evaluate(() => JSON.stringify(history.state))).not.toContain("hunter2");
});

test("Back returns from a template and from a lesson to the student's own pool", async ({
  student,
  page,
}) => {
  await student.showEverything();
  await student.submitLongTasks(3);
  await student.expectPool(2, 1);
  await student.press("Templates");
  await page.locator(".gallery section button").first().click();
  await expect(page).toHaveURL(/from=/);
  await page.goBack();
  await student.expectPhase("paused");
  await student.expectPool(2, 1);
  await student.openTab("Pool");
  await expect(student.box("Task length")).toHaveValue(/^10\smin$/);

  await student.press("Lessons");
  await page.locator('a[href$="lesson=core-queue-max"]').click();
  await expect(page.locator("#lesson-title")).toBeVisible();
  await page.goBack();
  await student.expectPhase("paused");
  await student.expectPool(2, 1);
});

test("a damaged link says so, and nonsense beside a good scenario is passed over", async ({
  student,
  page,
}) => {
  await student.showEverything();
  await student.submitLongTasks(1);
  const link = await copyLink(student);
  for (const cut of [link.slice(0, -9), link.slice(0, link.indexOf("run="))]) {
    const other = await another(page, cut);
    await expect(other.page.getByText("This link is damaged")).toBeVisible();
    await other.expectPhase("empty");
  }
  const nonsense = "at=-1&beat=1e99&clicks=900&task=x&speed=NaN&from=<b>&tab=0&executor=none";
  const other = await another(page, `./#${nonsense}&${link.slice(link.indexOf("run="))}).`);
  await other.expectPhase("ready");
});
