import { FluentBundle, FluentResource } from "@fluent/bundle";
import { LANGUAGES } from "../text/language";
import type { Arguments } from "../text/translate";

const FILES = import.meta.glob<string>("../../locales/*/course.ftl", {
  query: "?raw",
  import: "default",
});

/** An attribute of the course's messages, for a file whose readers may each have another language. */
export async function inEveryLanguage(key: string, args: Arguments): Promise<object> {
  const [id = "", attribute = ""] = key.split(".");
  const texts = Object.keys(LANGUAGES).map(async (code) => {
    const bundle = new FluentBundle(code, { useIsolating: false });
    const source = await FILES[`../../locales/${code}/course.ftl`]?.();
    bundle.addResource(new FluentResource(source ?? ""));
    return [code, bundle.formatPattern(bundle.getMessage(id)?.attributes[attribute] ?? key, args)];
  });
  return Object.fromEntries(await Promise.all(texts));
}
