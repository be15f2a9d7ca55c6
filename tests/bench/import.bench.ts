import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "@playwright/test";
import { CLI, figure, median, printTable } from "./measure.ts";

const SMALL = readFileSync(
  new URL("../fixtures/imports/samples/value-fields-with-defaults.java", import.meta.url),
  "utf8",
);

/** That class, in an application of `count` services with their settings. */
function application(count) {
  const each = (write) => Array.from({ length: count }, (_, index) => write(index)).join("");
  const settings = each((n) => `service${n}:\n  url: https://example.com/${n}\n  retries: 3\n`);
  const services = each(
    (n) => `@Service
class Service${n} {
  @Value("\${service${n}.retries}") private int retries;
  @Autowired private ThreadPoolTaskExecutor reportExecutor;
  void handle(List<Order> orders) {
    for (Order order : orders) {
      if (order.total() > retries * 100) reportExecutor.execute(() -> log.info("large", order));
    }
  }
}
`,
  );
  return `${settings}\n${SMALL}\n${services}`;
}

test("importing", async ({ page }) => {
  const rows = [];
  for (const text of [SMALL, application(300), application(3000)]) {
    const onCommandLine = await median(() => {
      const began = performance.now();
      execFileSync(CLI, ["import", "-", "--json"], { input: text });
      return { ms: performance.now() - began };
    });
    // A fresh page each time, so that loading the tools counts.
    const onPage = await median(async () => {
      await page.goto("./");
      await page.getByRole("button", { name: "Paste your configuration" }).click();
      return page.getByRole("textbox", { name: "Your configuration" }).evaluate(untilRunning, text);
    }, 3);
    rows.push({
      KB: text.length / 1000,
      "`poolscope import`, ms": figure(onCommandLine.ms, 1),
      "From the paste to running, ms": onPage.ms,
    });
  }
  printTable("Importing", rows);
});

async function untilRunning(box, text) {
  const began = performance.now();
  box.value = text;
  box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste", bubbles: true }));
  while (!document.querySelector("main[data-phase=playing]")) {
    await new Promise(requestAnimationFrame);
  }
  return { ms: performance.now() - began };
}
