import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

const built = (name) => resolve(import.meta.dirname, "../../target/release", name);
export const CLI = built("poolscope");
export const HEAP_LOOP = built("examples/heap_loop");

const REPEATS = 5;

/** The median of several runs, after one to warm up. `run` resolves to an object with `ms`. */
export async function median(run, repeats = REPEATS) {
  await run();
  const results = [];
  for (let repeat = 0; repeat < repeats; repeat++) results.push(await run());
  return results.sort((a, b) => a.ms - b.ms)[repeats >> 1];
}

export const figure = (value, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** As Markdown, for docs/performance.md. Each row is an object, by column. */
export function printTable(title, rows) {
  const columns = Object.keys(rows[0]);
  const cells = rows.map((row) => columns.map((column) => row[column]));
  const text = (cell) => (typeof cell === "number" ? figure(cell) : cell);
  const lines = [columns, columns.map(() => "---"), ...cells].map(
    (line) => `| ${line.map(text).join(" | ")} |`,
  );
  console.log(`\n### ${title}\n\n${lines.join("\n")}\n`);
}

/** Times `simulate` or `runLive` in the page, with the engine already loaded. */
export function timeCall(page, call, scenario) {
  return page.evaluate(
    async ([call, scenario]) => {
      const api = await import("./poolscope.js");
      await api.simulate({});
      const began = performance.now();
      const report = await api[call](scenario);
      return { ms: performance.now() - began, report };
    },
    [call, scenario],
  );
}

/** Includes starting the process, which prints a report. */
export function timeProgram(program, args, input) {
  const began = performance.now();
  const output = execFileSync(program, args, { input });
  return { ms: performance.now() - began, report: JSON.parse(output) };
}

export const timeCommandLine = (scenario) =>
  timeProgram(CLI, ["run", "-", "--json"], JSON.stringify(scenario));
