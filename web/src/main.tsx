import "./styles/theme.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { ensureIsolation } from "./isolation";
import { keepForOffline } from "./offline";
import { followAddress } from "./state/address";
import { startEngine } from "./state/playground";
import { isPhone } from "./state/screen";
import { firstSight } from "./state/sight";
import { language } from "./text/language";
import { loadLanguage, t } from "./text/translate";

async function start(root: HTMLElement): Promise<void> {
  root.replaceChildren();
  keepForOffline();
  await Promise.all([loadLanguage(), firstSight]);
  document.documentElement.lang = language;
  document.title = t("page-title");

  // This may reload the page, so it comes before anything that takes input.
  await ensureIsolation();
  startEngine(isPhone() ? "simulated" : "live");
  followAddress();
  render(<App />, root);
}

const root = document.getElementById("app");
// A sandbox or a file has no origin, and so no Workers. The page's own words then say so.
if (root && origin !== "null" && "WebAssembly" in window) await start(root);
else root?.classList.add("cannot-run");
