import "./styles/theme.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { ensureIsolation } from "./isolation";
import { startEngine } from "./state/playground";
import { isPhone } from "./state/screen";
import { language } from "./text/language";
import { loadLanguage, t } from "./text/translate";

await loadLanguage();
document.documentElement.lang = language;
document.title = t("page-title");

// This may reload the page, so it comes before anything that takes input.
await ensureIsolation();
startEngine(isPhone() ? "simulated" : "live");

const root = document.getElementById("app");
if (root) render(<App />, root);
