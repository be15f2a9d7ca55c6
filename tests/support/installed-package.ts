import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, type Page } from "@playwright/test";
import { Student } from "../browser/student.ts";

export const ROOT = resolve(import.meta.dirname, "../..");

const BURST = {
  executors: { io: { core: 2, max: 4, queue: 4 } },
  load: [{ to: "io", count: 10, steps: [{ block: "200ms" }] }],
};

const GRADER = `import { simulate } from "poolscope";
const report = await simulate(${JSON.stringify(BURST)});
console.log(JSON.stringify(report.executors.io?.rejected));
`;

/** Fails to compile if the types are missing, or are only `any`. */
const TYPED_GRADER = `${GRADER}
// @ts-expect-error
report.noSuchField;
`;

/** A project of someone else's, which has installed the npm package. */
export class Project {
  readonly folder: string;
  readonly command: string;

  constructor(folder: string, source: string) {
    this.folder = folder;
    this.command = join(folder, "node_modules/.bin/poolscope-site");
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), '{ "name": "course", "type": "module" }');
    this.run("npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
  }

  run(program: string, ...args: string[]): string {
    return execFileSync(program, args, { cwd: this.folder, encoding: "utf8", stdio: "pipe" });
  }

  expectSimulateWithTypes(): void {
    writeFileSync(join(this.folder, "grader.js"), GRADER);
    expect(this.run("node", "grader.js")).toBe("2\n");
    writeFileSync(join(this.folder, "typed.ts"), TYPED_GRADER);
    this.run("tsc", "--strict", "--noEmit", "--module", "nodenext", "typed.ts");
  }

  async expectPlayground(page: Page): Promise<void> {
    const server = spawn(this.command, { cwd: this.folder });
    try {
      const [line] = await once(server.stdout, "data");
      await expectRealThreadsAt(page, `${line}`.match(/http\S+/)[0]);
    } finally {
      server.kill();
    }
  }
}

export async function expectRealThreadsAt(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await expect(page.locator("main")).toHaveAttribute("data-clock", "live");
  const student = new Student(page);
  await student.press(/^Blocking task/);
  await student.expectTold("Task 1 starts a new thread");
  await page.goto("about:blank");
}
