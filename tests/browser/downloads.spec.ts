import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { CLOCKS, type Student, test } from "./student.ts";

const SCENARIO = `executors: {io: {core: 1, queue: 1}}
load:
  - {to: io, steps: [block: 800ms]}
  - {to: io, steps: [block: 10ms]}
  - {to: io, steps: [block: 10ms]}`;

async function download(student: Student, button: string | RegExp): Promise<Buffer> {
  const [file] = await Promise.all([student.page.waitForEvent("download"), student.press(button)]);
  return readFileSync(await file.path());
}

for (const clock of CLOCKS) {
  test(`a run downloads in every form (${clock})`, async ({ student, page }) => {
    await student.showEverything(clock);
    await student.openScenario(SCENARIO);
    await student.press("Play");
    await student.expectTold("Task 2 completes");
    await student.press("Download this run");

    const report = JSON.parse(String(await download(student, /^Report/)));
    expect(report).toMatchObject({ clock, executors: { io: { completed: 2, rejected: 1 } } });
    const rows = String(await download(student, /^Tasks/))
      .trim()
      .split("\n");
    expect(rows.slice(1).map((row) => row.split(",").at(-2))).toEqual([
      "completed",
      "completed",
      "rejected",
    ]);
    expect(String(await download(student, /^Charts’ data/))).toMatch(/^executor,atMs.*\nio,0,/);
    const { traceEvents } = JSON.parse(String(await download(student, /^Trace/)));
    expect(traceEvents).toContainEqual(expect.objectContaining({ ph: "i", name: "rejected" }));

    const picture = await download(student, "Queue length");
    const linePixels = await page.evaluate(async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen?.drawImage(image, 0, 0);
      // Below the legend, in the queue's colour.
      const data = pen?.getImageData(0, image.height / 2, image.width, image.height / 2).data;
      return new Uint32Array(data?.buffer ?? []).filter((pixel) => pixel === 0xff857506).length;
    }, picture.toString("base64"));
    expect(linePixels).toBeGreaterThan(100);
  });
}
