// The steps of docs/embedding.md, in the real programs. Poolscope is on localhost, and they on 127.0.0.1.

import { execFileSync, spawn } from "node:child_process";
import { appendFileSync, cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";
import getPort from "get-port";
import { Student } from "../browser/student.ts";
import { ROOT } from "../support/installed-package.ts";
import { test } from "./scratch.ts";

/** What the teacher copies from Share, once the address that it asks for is given. */
async function copyIframe(page: Page, site: string): Promise<string> {
  const teacher = new Student(page);
  await page.goto(site);
  await teacher.press("Share");
  await teacher.press("Embed in a page");
  await teacher.box("Public address").fill(site);
  return teacher.box("Code for your course page").inputValue();
}

async function expectRealThreads(frame: Locator): Promise<void> {
  await frame.scrollIntoViewIfNeeded();
  const student = new Student(frame.contentFrame());
  await expect(student.page.locator("main")).toHaveAttribute("data-clock", "live");
  await student.press(/^Blocking task/);
  await student.expectPool(1, 0);
  await frame.page().screenshot({ path: test.info().outputPath(`${Date.now()}.png`) });
}

/** Runs a web server for as long as it is used. `args` gets its host and port. */
async function withServer(cwd, program, args, use: (url: string) => Promise<void>): Promise<void> {
  const address = `127.0.0.1:${await getPort()}`;
  const server = spawn(program, args(address), { cwd, stdio: "ignore" });
  try {
    await expect(() => fetch(`http://${address}/`)).toPass({ timeout: 60_000 });
    await use(`http://${address}/`);
  } finally {
    server.kill();
  }
}

test("MkDocs shows a pasted frame, and a copy among its own files", async ({
  page,
  scratch,
  headerlessHost,
}) => {
  const run = (program, ...args) => execFileSync(program, args, { cwd: scratch, stdio: "pipe" });
  run("mkdocs", "new", ".");
  // The default theme fetches its highlighter from another host.
  appendFileSync(join(scratch, "mkdocs.yml"), "theme: {name: mkdocs, highlightjs: false}\n");
  run("node", join(ROOT, "scripts/poolscope-site.js"), "copy", "docs/poolscope");
  appendFileSync(join(scratch, "mkdocs.yml"), "extra_javascript: [poolscope/pool-scope.js]\n");
  const frame = await copyIframe(page, headerlessHost.url);
  writeFileSync(join(scratch, "docs/week-1.md"), `# Week 1\n\n${frame}\n`);
  writeFileSync(join(scratch, "docs/week-2.md"), "# Week 2\n\n<pool-scope></pool-scope>\n");
  run("mkdocs", "build", "--strict");

  const args = (address) => ["serve", "--dev-addr", address];
  await withServer(scratch, "mkdocs", args, async (url) => {
    for (const week of ["week-1/", "week-2/"]) {
      await page.goto(url + week);
      await expectRealThreads(page.locator("iframe"));
    }
    expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  });
});

test("DokuWiki shows a frame", async ({ page, scratch, headerlessHost }) => {
  cpSync(process.env.POOLSCOPE_DOKUWIKI, scratch, { recursive: true });
  const hasPlugin = existsSync(join(scratch, "lib/plugins/iframe"));
  const settings = `<?php $conf['useacl'] = 0; $conf['updatecheck'] = 0; $conf['htmlok'] = 1;`;
  writeFileSync(join(scratch, "conf/local.php"), settings);
  const frame = await copyIframe(page, headerlessHost.url);
  const address = frame.match(/src="([^"]+)"/)[1];
  const markup = hasPlugin
    ? `{{url>${address.replaceAll("&amp;", "&")} 100%,770px noborder|Poolscope}}`
    : `<html>${frame}</html>`;

  const args = (address) => ["-S", address];
  await withServer(scratch, "php", args, async (url) => {
    await page.goto(`${url}doku.php?id=week-1&do=edit`);
    await page.locator("#wiki__text").fill(`====== Week 1 ======\n\n${markup}\n`);
    await page.getByRole("button", { name: "Save" }).click();
    await expectRealThreads(page.locator("iframe"));
  });
});
