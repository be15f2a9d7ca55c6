import { expect } from "@playwright/test";
import { Student, test } from "./student.ts";

test("the example course page works under the site's policy", async ({ student }) => {
  const { page } = student;
  await page.goto("example-course.html");
  const reach = async (title: string) => {
    const frame = page.locator(`iframe[title^="${title}"]`);
    await frame.scrollIntoViewIfNeeded();
    return new Student(frame.contentFrame());
  };
  await (await reach("A thread pool")).expectPhase("empty");

  const mail = await reach("The shop");
  await mail.expectPhase("ready");
  await mail.type("Queue", "4");
  await mail.press("Play");
  await expect(page.locator("#verdict")).toContainText("All 6 mails were sent");

  await expect((await reach("Lesson")).page.locator("main")).toContainText("Core, queue, max");
});
