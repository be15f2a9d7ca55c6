import { SITE_FOLDER, startHost } from "./host.ts";

/** Serves the site for a whole run: with isolation headers at `baseURL`, and without them. */
export default async function startHosts(): Promise<() => Promise<void>> {
  const isolated = await startHost({
    isolated: true,
    port: Number(process.env.POOLSCOPE_TEST_PORT),
  });
  // Journeys need no service worker here, and with ours `page.route` would miss their requests.
  isolated.routes.set(`${SITE_FOLDER}service-worker.js`, (_request, response) => {
    response.writeHead(200, { "Content-Type": "text/javascript" }).end();
  });
  const headerless = await startHost({ isolated: false });
  process.env.POOLSCOPE_HEADERLESS_URL = headerless.url;
  return async () => {
    await Promise.all([isolated.close(), headerless.close()]);
  };
}
