import { expect, type Locator } from "@playwright/test";
import { type Student, test } from "./student.ts";

const DATABASE = `executors: {server: {kind: tomcat}}
resources: {db: {permits: 10}}
tasks: {request: [use: {resource: db, steps: [block: 50ms]}]}
load: [{task: request, to: server, rate: 800, until: 2s}]`;

async function openCompare(student: Student, scenario?: string): Promise<Locator> {
  await student.showEverything();
  if (scenario) await student.openScenario(scenario);
  await student.press("Compare");
  return student.page.getByRole("dialog", { name: "Compare" });
}

function throughputs(view: Locator): Locator {
  return view.getByRole("row", { name: /^Completed a second/ }).getByRole("cell");
}

async function set(view: Locator, variant: string, field: string, value: string): Promise<void> {
  const box = view.getByRole("region", { name: variant, exact: true }).getByLabel(field);
  await box.fill(value);
  await box.press("Enter");
}

test("one click answers for threads, reactive and Loom, with each one's code", async ({
  student,
}) => {
  const view = await openCompare(student);
  const conclusion = view.getByRole("region", { name: "Conclusion" });
  await expect(conclusion).toContainText(/Event loop \(non-blocking\) and Virtual threads served/);
  await expect(conclusion).toContainText("all 200 threads of “server” were taken");
  await expect(
    view.getByRole("region", { name: "Virtual threads: application.yml" }),
  ).toContainText("enabled: true");

  await view.getByLabel("Still blocking: JDBC").check();
  await expect(conclusion).toContainText("blocking calls held the 4 loops");
});

test("a shared bottleneck is named, and a setting can be changed or refused", async ({
  student,
}) => {
  const view = await openCompare(student, DATABASE);
  await expect(view).toContainText("the same for every variant: all 10 connections of “db”");
  await expect(throughputs(view)).toHaveText(["200", "200", "200"]);
  await set(view, "Virtual threads", "Size of db", "20");
  await expect(throughputs(view)).toHaveText(["200", "200", /^39\d$/]);
  await set(view, "Virtual threads", "JDK", "17");
  await expect(view.getByRole("alert")).toContainText("21");
  await expect(view.getByLabel("JDK", { exact: true }).last()).toHaveValue("25");
  await expect(throughputs(view)).toHaveCount(3);
});

test("a variant changed in the playground is compared with the one kept", async ({ student }) => {
  const view = await openCompare(student, DATABASE);
  await student.press("My own variants");
  await expect(view).toContainText("The variants are the same so far");
  await view.getByRole("button", { name: "Open in the playground" }).last().click();
  await student.write(DATABASE.replace("50ms", "100ms"));
  await expect(student.page.getByText("This is the scenario on the stage")).toBeVisible();
  await student.press("Compare");
  await expect(throughputs(view)).toHaveText(["200", "99.9"]);
  await expect(view).toContainText("These variants do not share a load");
});

test("a long comparison shows its progress, and can be cancelled", async ({ student }) => {
  const view = await openCompare(student, DATABASE.replace("800, until: 2s", "190, until: 50h"));
  await expect(view.getByRole("progressbar")).toBeVisible();
  await student.press("Cancel");
  await expect(view.getByRole("alert")).toHaveText("Cancelled.");
});

test("the Java tab shows a server as a Spring application", async ({ student }) => {
  await student.showEverything();
  await student.openScenario(DATABASE);
  await student.openTab("Java");
  await expect(student.page.getByRole("tabpanel")).toContainText("maximum-pool-size: 10");
});
