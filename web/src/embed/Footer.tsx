import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import logo from "../app/logo.svg";
import { OwnTabLink } from "../app/OwnTabLink";
import { bareAddress } from "../state/course";
import { isFramed } from "../state/embedding";
import { t } from "../text/translate";
import "./embed.css";
import { serveHost } from "./host";

/** Every embed has it, so it is also what begins to talk to the host. */
export function Footer(): VNode {
  useEffect(serveHost, []);
  return (
    <footer class="embed-footer">
      <a href={bareAddress().href} target="_blank" rel="noopener">
        <img src={logo} alt="" width={16} height={16} />
        {t("product-name")}
      </a>
      {isFramed && <OwnTabLink>{t("open-own-tab")}</OwnTabLink>}
    </footer>
  );
}
