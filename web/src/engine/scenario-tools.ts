// Questions that need the second Wasm module, which is fetched the first time that one is asked.

import type { Playground } from "../../wasm/engine/engine.js";
import type { ToolQuestion } from "./messages";
import type { Problem } from "./types";

type Tools = typeof import("../../wasm/tools/tools.js");

const TEXTS_KEPT = 100;

/** By the scenario that each stands for, so that Undo brings back comments and layout too. */
const texts = new Map<string, string>();
let latestText = "";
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
  if (question === "text") return keep(json, texts.get(json) ?? tools.jsonToYaml(json, latestText));
  if ("edit" in question) {
    playground.send({ rebuild: tools.applyEdit(json, question.edit) });
  } else {
    const text = "template" in question ? tools.template(question.template) : question.openText;
    playground.send({ open: tools.yamlToJson(text ?? "") });
    keep(playground.json(), text ?? "");
  }
  return "";
}

function keep(json: string, text: string): string {
  latestText = text;
  texts.delete(json);
  texts.set(json, text);
  for (const old of [...texts.keys()].slice(0, -TEXTS_KEPT)) texts.delete(old);
  return text;
}
