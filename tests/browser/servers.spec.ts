import { expect, type Locator } from "@playwright/test";
import { CLOCKS, type Student, test } from "./student.ts";

function heading(student: Student, name: RegExp): Locator {
  return student.stage.getByRole("heading", { name });
}

const PINNING = `cpus: 2
executors: {server: {kind: virtual}}
tasks: {request: [synchronized: {steps: [block: 10m]}]}
load: [{task: request, to: server, count: 5}]`;

const LOOP = `executors: {netty: {kind: event-loop, threads: 1}}
tasks: {request: [await: 100ms], jdbc: [block: 10m]}
load: [{task: request, to: netty, count: 3}, {task: jdbc, to: netty}]`;

for (const clock of CLOCKS) {
  test(`virtual threads park on 25 and pin on 21, ${clock}`, async ({ student }) => {
    await student.showEverything(clock);
    await student.openScenario(PINNING);
    await student.press("Play");
    await expect(heading(student, /^Parked/)).toHaveText("Parked: 5");
    await student.expectTold("unmounts from carrier");

    await student.openTab("Pool");
    await student.choose("Java version", "JDK 21");
    await expect(student.stage).toContainText("all pinned: 3 cannot run");
    await expect(student.task(1)).toContainText("pinned: synchronized");
    await expect(student.page.locator("main")).toHaveAttribute("data-clock", clock);
  });

  test(`one blocking task stalls a loop, ${clock}`, async ({ student, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await student.showEverything(clock);
    await student.openScenario(LOOP);
    await student.press("Play");
    await expect(student.stage).toContainText("blocked: 3 connections stall");
    await student.press("Awaiting task");
    await expect(student.stage).toContainText("blocked: 4 connections stall");
    await student.expectTold("blocks the loop netty-1");
    await expect(page.locator("main")).toHaveAttribute("data-clock", clock);
  });
}

const SERVER = `executors: {server: {kind: tomcat, maxConnections: 220, acceptCount: 20}}
resources: {db: {permits: 10}}
breakers: {api: {}}
state: {user: {kind: thread-local}, hits: {kind: counter}}
tasks:
  request: [set: user, use: {resource: db, steps: [block: 10m]}]
  feed: [stream: {every: 1s, prefetch: 4, onBackpressure: drop, steps: [block: 10m]}]
until: 1h
load: [{task: request, to: server, clients: 240}, {task: feed}]`;

test("Tomcat fills up, and the switch makes its threads virtual", async ({ student, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await student.showEverything();
  await student.openScenario(SERVER);
  await student.press("Play");
  await student.expectPool(200, 20);
  await expect(student.stage.locator(".connector")).toHaveText(/20 of 21.*220 of 220/);
  await expect(student.stage).toContainText("190 waiting");
  await expect(page.getByRole("region", { name: "Requests a second" })).toBeVisible();
  await student.press("Pause");
  await student.openTab("Pool");

  await page.getByRole("checkbox", { name: "spring.threads.virtual.enabled" }).check();
  await expect(heading(student, /^Parked/)).toHaveText("Parked: 220");
  await student.type("Connections of “db”", "50");
  await expect(student.stage).toContainText("50 of 50 in use");
});
