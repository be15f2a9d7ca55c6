import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { callApi, openBlankPage } from "../support/api-page.ts";
import { test as withHosts } from "../support/fixtures.ts";
import { DIST } from "../support/host.ts";
import { test } from "./student.ts";

const SCENARIO = {
  executors: { io: { core: 2, queue: 4 } },
  load: [
    {
      to: "io",
      rate: 80,
      arrivals: "poisson",
      count: 9,
      steps: [{ block: { exponential: "50ms" } }],
    },
  ],
};
const QUESTION = {
  vary: { threads: "3..8", queue: "0,20,unbounded" },
  goal: { lost: "2%" },
  tasks: 5000,
};
const FLAGS = "--vary threads=3..8 --vary queue=0,20,unbounded --lost 2% --tasks 5000 --json";

test("one click names the smallest pool, which can be played and undone", async ({
  student,
  page,
}) => {
  await student.arrive();
  expect(page.workers().filter((worker) => /sweep|rayon/.test(worker.url()))).toEqual([]);
  await student.press("Size a pool");
  await student.press("Find the size");
  // By M/M/c/K, 10 threads lose 0.12 % of these tasks, and 11 lose 0.03 %.
  const dialog = page.getByRole("dialog", { name: "Size a pool" });
  await expect(dialog.getByRole("status")).toContainText("meets the goal is 11 threads.");
  await expect(dialog).toContainText("keep 5 busy on average");
  await expect(dialog).toContainText("It keeps a queue of 4.");

  await student.press("The sizes that were tried, as a table");
  await expect(page.getByRole("row", { name: /^11 meets the goal/ })).toContainText(
    /46\d\sms; 0.03/,
  );
  await student.press("Close the table");

  await student.button("With 11 threads: meets the goal.").focus();
  await page.keyboard.press("ArrowRight");
  await expect(dialog).toContainText(
    /With 12 threads: meets the goal\. Its .*M\/M\/c\/K gives 461/,
  );
  await page.keyboard.press("Enter");
  await expect(dialog).toBeHidden();
  await expect(student.stage).toContainText("core 12, max 12");
  await student.expectPhase("playing");

  await student.press("Size a pool");
  await expect(dialog.getByRole("status")).toContainText("11 threads");
  await student.press("Close");
  await student.press("Undo");
  await expect(student.stage).toContainText("core 2, max 4");
});

test("on a phone, two settings give a heat map, and a hopeless goal its bottleneck", async ({
  student,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await student.arrive();
  await student.press("More");
  await student.press("Size a pool");
  await page.getByLabel("Each task").selectOption("cpu");
  await page.getByLabel("And also").selectOption("queue");
  await student.type("Tasks for each", "5000");
  await page.getByLabel("Its values").fill("9..2");
  await student.press("Find the size");
  await expect(page.getByRole("alert")).toContainText("What to try: Expected values such as");

  await page.getByLabel("Its values").fill("4, 8, 64");
  await page.getByLabel("Second values").fill("10, unbounded");
  await student.press("Find the size");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(
    "bottleneck is the 4 processors",
  );
  await student.button(/^With 8 threads and a queue of 10: misses the goal\./).focus();
  await page.keyboard.press("ArrowDown");
  await expect(
    student.button(/^With 8 threads and an unbounded queue: cannot keep up\./),
  ).toBeFocused();
  expect(await page.getByRole("dialog").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test("Cancel ends the sweep's Workers, and the next sweep starts afresh", async ({
  student,
  page,
}) => {
  const workers = (name: RegExp) =>
    page.workers().filter((worker) => name.test(worker.url())).length;
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }),
  );
  await student.arrive();
  await student.press("Size a pool");
  await page.getByLabel("Its values").fill("1..2000");
  await student.type("Tasks for each", "100000");
  await student.press("Find the size");
  await expect(student.button("With 1 thread: misses the goal.")).toBeAttached();
  await expect.poll(() => workers(/rayon/)).toBe(3);
  await student.press("Cancel");
  const status = page.getByRole("dialog").getByRole("status");
  await expect(status).toContainText(/Cancelled after \d+ of 2,000 sizes/);
  await expect.poll(() => workers(/sweep|rayon/)).toBe(0);

  await page.getByLabel("Its values").fill("12");
  await student.press("Find the size");
  await expect(status).toContainText("meets the goal is 12 threads.");
});

withHosts(
  "a sweep is the same on rayon, on one Worker, in Node and natively",
  async ({ page, headerlessHost }) => {
    withHosts.slow(); // It may have to build the command line.
    const native = execFileSync(
      resolve(import.meta.dirname, "../../scripts/poolscope"),
      ["sweep", "-", ...FLAGS.split(" ")],
      { input: JSON.stringify(SCENARIO), encoding: "utf8" },
    );
    const expected = JSON.parse(native);
    expect(expected.answer.code).toBe("found");
    const { sweep } = await import(pathToFileURL(resolve(DIST, "poolscope.js")).href);
    expect(await sweep(SCENARIO, QUESTION)).toEqual(expected);

    await openBlankPage(page);
    const onRayon = await page.evaluate(
      async ([scenario, question]) => {
        const { sweep } = await import("./poolscope.js");
        const control = new AbortController();
        const stopped = sweep(
          scenario,
          {},
          { signal: control.signal, onCell: () => control.abort() },
        );
        let told = 0;
        const finished = sweep(scenario, question, { jobs: 3, onCell: () => told++ });
        return [await stopped.catch((error) => error.name), await finished, told];
      },
      [SCENARIO, QUESTION],
    );
    expect(onRayon).toEqual(["AbortError", expected, 18]);

    await openBlankPage(page, headerlessHost.url);
    expect(await callApi(page, "sweep", SCENARIO, QUESTION)).toEqual(expected);
    await expect(callApi(page, "sweep", SCENARIO, { goal: { lost: 0.1 } })).rejects.toThrow(
      "goal.lost: Expected a percentage",
    );
  },
);
