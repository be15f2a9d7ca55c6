import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { t } from "../text/translate";
import { isLocal, keepTypedAddress, publicSite, typedAddress } from "./public-address";
import "./public-address.css";

/** Asked only where the page's own address is of no use to students. */
export function PublicAddress(): VNode | null {
  const id = useId();
  const isWrong = typedAddress.value.trim() !== "" && !publicSite.value;
  if (!isLocal) return null;
  return (
    <div class="public-address">
      <label for={id}>{t("public-address")}</label>
      <input
        id={id}
        type="text"
        inputMode="url"
        autocomplete="url"
        spellcheck={false}
        placeholder="https://example.edu/poolscope/"
        aria-invalid={isWrong}
        aria-describedby={`${id}-why`}
        value={typedAddress.value}
        onInput={(event) => keepTypedAddress(event.currentTarget.value)}
      />
      <small id={`${id}-why`}>{t(isWrong ? "public-address.wrong" : "public-address.why")}</small>
    </div>
  );
}
