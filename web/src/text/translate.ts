import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import engineMessages from "../../../crate/messages/en.ftl?raw";
import pageMessages from "../../locales/en.ftl?raw";

export type Arguments = Record<string, FluentVariable>;

export const language = "en";

// Isolation marks would end up in whatever a student copies from the page.
const bundle = new FluentBundle(language, { useIsolating: false });
bundle.addResource(new FluentResource(engineMessages));
bundle.addResource(new FluentResource(pageMessages));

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
