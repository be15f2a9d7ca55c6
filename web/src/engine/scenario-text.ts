// YAML needs the second Wasm module, which is fetched the first time that the editor asks.

type Tools = typeof import("../../wasm/tools/tools.js");

const TEXTS_KEPT = 100;

/** By the scenario that each stands for, so that Undo brings back comments and layout too. */
const typedTexts = new Map<string, string>();

async function tools(): Promise<Tools> {
  const module = await import("../../wasm/tools/tools.js");
  await module.default();
  return module;
}

/** Throws a `Problem` if the text is not a valid scenario. */
export async function readText(text: string): Promise<string> {
  const json = (await tools()).yamlToJson(text);
  typedTexts.delete(json);
  typedTexts.set(json, text);
  for (const old of [...typedTexts.keys()].slice(0, -TEXTS_KEPT)) typedTexts.delete(old);
  return json;
}

export async function writeText(json: string): Promise<string> {
  return typedTexts.get(json) ?? (await tools()).jsonToYaml(json);
}
