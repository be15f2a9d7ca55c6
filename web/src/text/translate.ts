import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import engineMessages from "../../../crate/messages/en.ftl?raw";
import pageMessages from "../../locales/en.ftl?raw";

import { language } from "./language";

export type Arguments = Record<string, FluentVariable>;

// Isolation marks would end up in whatever a student copies from the page.
const bundle = new FluentBundle(language, { useIsolating: false });
bundle.addResource(new FluentResource(engineMessages));
bundle.addResource(new FluentResource(pageMessages));

const FILES = import.meta.glob<string>(
  [
    "../../locales/**/*.ftl",
    "../../../crate/messages/**/*.ftl",
    "!../../locales/en.ftl",
    "!../../../crate/messages/en.ftl",
  ],
  { query: "?raw", import: "default" },
);

async function load(ending: string): Promise<void> {
  const files = Object.entries(FILES).filter(([path]) => path.endsWith(ending));
  if (files.length === 0) console.error(`No messages in ${ending}`);
  for (const text of await Promise.all(files.map(([, fetchText]) => fetchText()))) {
    bundle.addResource(new FluentResource(text), { allowOverrides: true });
  }
}

/** Comes before the first screen, which is in English if this fails. */
export async function loadLanguage(): Promise<void> {
  if (language !== "en") await load(`/${language}.ftl`).catch(console.error);
}

/** Fetches the messages that one part of the page has in files of its own, `en/PART.ftl`. */
export function loadMessages(part: string): Promise<void> {
  return load(`/${language}/${part}.ftl`);
}

export function hasMessage(id: string): boolean {
  return bundle.hasMessage(id);
}

/** The message `id`, or its attribute if written `id.attribute`. */
export function t(key: string, args?: Arguments): string {
  const [id = key, attribute] = key.split(".");
  const message = bundle.getMessage(id);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (!pattern) {
    console.error(`No message for ${key}`);
    return key;
  }
  const errors: Error[] = [];
  const text = bundle.formatPattern(pattern, args, errors);
  for (const error of errors) console.error(`In ${key}: ${error.message}`);
  return text;
}
