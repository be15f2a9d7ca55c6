// What `scripts/release` hands out, used outside the checkout. The slow checks are in tests/distribution.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { test } from "../support/fixtures.ts";
import { expectRealThreadsAt, Project, ROOT } from "../support/installed-package.ts";
import { filesOf } from "../support/next-release.ts";

let folder: string;
let project: Project;

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "poolscope release "));
  execFileSync(join(ROOT, "scripts/release"), ["--built", folder], { stdio: "pipe" });
  const tarball = readdirSync(folder).find((name) => name.endsWith(".tgz"));
  project = new Project(join(folder, "course"), join(folder, tarball));
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("the zip, unpacked on a plain host, is the site", async ({ page, headerlessHost }) => {
  const site = join(folder, "unpacked");
  const files = unzipSync(readFileSync(join(folder, "poolscope-site.zip")));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), bytes);
  }
  expect(filesOf(site)).toEqual(filesOf());
  headerlessHost.publish(site);
  await expectRealThreadsAt(page, headerlessHost.url);
});

test("the tarball gives simulate, its types and the playground", async ({ page }) => {
  project.expectSimulateWithTypes();
  await project.expectPlayground(page);
});

test("poolscope-site copies the site out, over an earlier copy but not over anyone's page", () => {
  const inProject = (path) => join(project.folder, path);
  project.run(project.command, "copy", "public/pools");
  expect(filesOf(inProject("public/pools"))).toEqual(filesOf());
  writeFileSync(inProject("public/pools/notes.html"), "Mine");
  project.run(project.command, "copy", "public/pools");
  expect(readFileSync(inProject("public/pools/notes.html"), "utf8")).toBe("Mine");

  writeFileSync(inProject("public/index.html"), "Mine");
  expect(() => project.run(project.command, "copy", "public")).toThrow("has its own index.html");
  expect(readdirSync(inProject("public")).sort()).toEqual(["index.html", "pools"]);

  project.run(project.command, "copy", ".");
  expect(readFileSync(inProject("package.json"), "utf8")).toContain("course");
  expect(() => project.run(project.command, "copy")).toThrow("Usage");
});
