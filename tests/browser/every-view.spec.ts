/** Each view in one setting, by turns. With POOLSCOPE_EVERY_SETTING=1, each in all of them. */

import { expect, type Page } from "@playwright/test";
import { expectNoViolations } from "./axe.ts";
import { test } from "./student.ts";
import { VIEWS, Visitor } from "./views.ts";

const LANGUAGES = ["en", "es", "ko"];
const THEMES = ["light", "dark"] as const;
const SCREENS = {
  "a laptop": { width: 1366, height: 768 },
  "a phone": { width: 360, height: 640 },
  "a laptop at 200 %": { width: 683, height: 325 },
};

const SETTINGS = Object.entries(SCREENS).flatMap(([screen, viewport]) =>
  LANGUAGES.map((language) => ({ language, screen, viewport })),
);
/** It shares no factor with the number of settings, so each comes up before any comes again. */
const STRIDE = 4;
const IS_THOROUGH = Boolean(process.env.POOLSCOPE_EVERY_SETTING);

/** The stops for Tab that something covers once they have the focus, in either direction. */
function hiddenStops(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const before = document.activeElement;
    const root = [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
    const stops = [...root.querySelectorAll(":not(iframe)")].filter((it) => it.tabIndex >= 0);
    const hidden = [...stops, ...stops.toReversed()].filter((stop) => {
      stop.focus();
      if (document.activeElement !== stop) return false;
      return ![...stop.getClientRects()].some(({ x, y, width, height }) =>
        [0.02, 0.25, 0.5, 0.75, 0.98].some((down) =>
          [0.1, 0.5, 0.9].some((across) =>
            stop.contains(document.elementFromPoint(x + across * width, y + down * height)),
          ),
        ),
      );
    });
    document.activeElement.blur();
    before.focus();
    return hidden.map((stop) => stop.outerHTML.slice(0, 160));
  });
}

function sidewaysScrolling(page: Page): Promise<number> {
  return page.evaluate(() => {
    const roots = [document.documentElement, ...document.querySelectorAll(":modal")];
    return Math.max(...roots.map((root) => root.scrollWidth - root.clientWidth));
  });
}

for (const [index, [view, visit]] of Object.entries(VIEWS).entries()) {
  const byTurn = SETTINGS[(index * STRIDE) % SETTINGS.length];
  const themes = IS_THOROUGH ? THEMES : [THEMES[index % THEMES.length]];
  for (const { language, screen, viewport } of IS_THOROUGH ? SETTINGS : [byTurn]) {
    test(`${view}: ${language}, ${themes}, on ${screen}`, async ({ student: { page } }) => {
      await page.setViewportSize(viewport);
      // Colours are measured at rest, not halfway through a change.
      await page.emulateMedia({ colorScheme: themes[0], reducedMotion: "reduce" });
      await visit(new Visitor(page, language), async () => {
        for (const colorScheme of themes) {
          await page.emulateMedia({ colorScheme });
          await expectNoViolations(page);
        }
        expect.soft(await sidewaysScrolling(page)).toBe(0);
        expect.soft(await hiddenStops(page)).toEqual([]);
      });
    });
  }
}
