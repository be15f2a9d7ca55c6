/** Opens a document of the site's origin, with its headers, that does nothing of its own. */
export async function openBlankPage(page, site = "./") {
  await page.goto(`${site}package.json`);
}

/** Calls `simulate` or `runLive` as a course page would. */
export function callApi(page, name, scenario, options = { tasks: true }) {
  return page.evaluate(
    async ([name, scenario, options]) => (await import("./poolscope.js"))[name](scenario, options),
    [name, scenario, options],
  );
}
