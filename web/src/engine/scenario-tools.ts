// Questions that need the second Wasm module, which is fetched the first time that one is asked.

import type { Playground } from "../../wasm/engine/engine.js";
import type { ToolQuestion } from "./messages";
import type { Problem } from "./types";

type Tools = typeof import("../../wasm/tools/tools.js");

const ORIGINS_KEPT = 100;

/** For each scenario, the text that it began as, so that Undo brings its comments back too. */
const origins = new Map<string, string>();
let origin = "";
let loading: Promise<Tools> | null = null;

export function loadTools(): Promise<Tools> {
  loading ??= import("../../wasm/tools/tools.js")
    .then(async (tools) => {
      await tools.default();
      return tools;
    })
    .catch(() => {
      loading = null;
      throw { path: "", place: null, fault: { code: "no-tools" } } satisfies Problem;
    });
  return loading;
}

/** Gives the text that was asked for, if any. Throws a `Problem` to refuse. */
export function answerWith(tools: Tools, playground: Playground, question: ToolQuestion): string {
  const json = playground.json();
  if (question === "form") return tools.jsonToForm(json);
  if (question === "java") return tools.jsonToJava(json);
  if (question === "spring") return tools.springCode(json);
  if (question === "text") return tools.jsonToYaml(json, origin);
  if (question === "listings") return tools.jsonToListings(json);
  if ("import" in question) {
    const { files, answers } = question.import;
    return tools.importFiles(JSON.stringify(files), JSON.stringify(answers));
  }
  if ("imported" in question) {
    return answerWith(tools, playground, { openText: tools.jsonToYaml(question.imported, "") });
  }
  if ("edit" in question) {
    playground.send({ rebuild: tools.applyEdit(json, question.edit) });
  } else {
    const text = "template" in question ? tools.template(question.template) : question.openText;
    playground.send({ open: tools.yamlToJson(text ?? "") });
    noteScenario(playground.json(), text);
  }
  return "";
}

/** To be told of each change. Unless it was typed, a new scenario has the last one's origin. */
export function noteScenario(json: string, typed?: string): void {
  origin = typed ?? origins.get(json) ?? origin;
  origins.delete(json);
  origins.set(json, origin);
  for (const old of [...origins.keys()].slice(0, -ORIGINS_KEPT)) origins.delete(old);
}
