import type { Api, Purpose } from "../engine/types";
import { t } from "./translate";

/** What the student's code calls in order to start such a task. Without `api`, no executor runs it. */
export function describeCall({ role, stage }: Purpose, api: Api | null): string {
  if (stage) return t("call.method", { method: api ? `${stage}Async` : stage });
  if (role === "subtask") return t("call.method", { method: "fork" });
  if (role === "run-async") return t("call.method", { method: "runAsync" });
  if (role === "async-method" || role === "void-async-method") return t("call.async");
  return api ? t("call.method", { method: api }) : t("call.direct");
}
