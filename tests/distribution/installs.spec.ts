// Installs that build from source. Those from git take the last commit, not the working files.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { Project, ROOT } from "../support/installed-package.ts";
import { test } from "./scratch.ts";

// Each of these may compile everything from nothing.
test.describe.configure({ timeout: 45 * 60_000 });

const REPOSITORY = pathToFileURL(ROOT).href;

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
}

const commit = run(ROOT, "git", "rev-parse", "HEAD").trim();

/** Unoptimised and with the libraries kept between runs, which changes nothing that is checked. */
function expectCargoInstalls(scratch: string, ...source: string[]): void {
  const quickly = ["--debug", "--target-dir", join(ROOT, "target/installs")];
  run(scratch, "cargo", "install", "--locked", "--root", scratch, ...quickly, ...source);
  const poolscope = join(scratch, "bin/poolscope");
  const example = join(ROOT, "examples/burst.yaml");
  const { executors } = JSON.parse(run(scratch, poolscope, "run", example, "--json"));
  expect(Object.values(executors)).toMatchObject([{ rejected: 2, largestPoolSize: 4 }]);
  expect(run(scratch, poolscope, "export", example, "--java")).toContain("class Harness");
}

test("npm installs from a git URL", async ({ page, scratch }) => {
  const project = new Project(scratch, `git+${REPOSITORY}#${commit}`);
  project.expectSimulateWithTypes();
  await project.expectPlayground(page);
});

test("cargo installs from a git URL", ({ scratch }) => {
  expectCargoInstalls(scratch, "--git", REPOSITORY, "--rev", commit, "poolscope");
});

test("cargo installs from a packaged crate", ({ scratch }) => {
  const packaging = ["--package", "poolscope", "--no-verify", "--allow-dirty"];
  run(ROOT, "cargo", "package", ...packaging, "--target-dir", scratch);
  const crate = readdirSync(join(scratch, "package")).find((name) => name.endsWith(".crate"));
  run(scratch, "tar", "xzf", join("package", crate));
  expectCargoInstalls(scratch, "--path", crate.replace(/\.crate$/, ""));
});
