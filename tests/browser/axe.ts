import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** axe leaves WCAG 2.2's one rule off unless it is asked. */
const OPTIONS = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] };

export async function expectNoViolations(page: Page, within = "html"): Promise<void> {
  // Otherwise each audit opens a further page, which only frames of other origins need.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await axe.options(OPTIONS).include(within).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found).toEqual([]);
}
