import type { VNode } from "preact";
import type { ImportRow } from "../engine/types";
import { t } from "../text/translate";
import { SpotLink } from "./SpotLink";
import { outcome } from "./session";

/** Each executor's effective values, and where each comes from. */
export function Values(): VNode {
  return (
    <>
      {outcome.value?.tables.map(({ name, library, rows }) => (
        <table key={name} class="import-values">
          <caption>
            <strong>{name}</strong> {library}
          </caption>
          <thead class="unseen">
            <tr>
              <th scope="col">{t("import-values.setting")}</th>
              <th scope="col">{t("import-values.value")}</th>
              <th scope="col">{t("import-values.origin")}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.setting} class={row.setBy ? undefined : "default"}>
                <th scope="row">{t(`setting-name.${row.setting}`)}</th>
                <td>
                  <code>{row.value ?? "?"}</code>
                </td>
                <td>{row.setBy ? <Origin {...row} /> : t("import-default", { library })}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </>
  );
}

function Origin({ setBy, via }: ImportRow): VNode {
  return (
    <>
      <div>
        {setBy?.role === "answer" ? (
          t("import-values.answer")
        ) : (
          <SpotLink spot={setBy?.spot ?? null} />
        )}{" "}
        <span title={setBy?.name}>{setBy?.name.split(".").at(-1)}</span>
      </div>
      {via && (
        <div>
          {t("import-via", { role: via.role, name: via.name })} <SpotLink spot={via.spot} />
        </div>
      )}
    </>
  );
}
