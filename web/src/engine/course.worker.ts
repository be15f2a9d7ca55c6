// Reads, judges and marks lessons, apart from the playground so that its run goes on meanwhile.

import type { CourseReply, CourseRequest } from "./course";
import { isProblem } from "./failure";
import { loadTools } from "./scenario-tools";
import { handleRequests, reply } from "./workers";

handleRequests<CourseRequest>(async ({ id, name, args }) => {
  try {
    const tools = await loadTools();
    const json = (tools[name] as (...args: unknown[]) => string)(...args);
    reply<CourseReply>({ id, json });
  } catch (problem) {
    if (!isProblem(problem)) throw problem;
    reply<CourseReply>({ id, problem });
  }
});
