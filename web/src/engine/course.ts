// The page's bridge to the Rust code for lessons. Its Worker starts with the first question.

import type * as Tools from "../../wasm/tools/tools.js";
import type { Judgement, Mark, Offers, Problem, Sheet, TextSpan } from "./types";
import { adopt, type Child } from "./workers";

interface Answers {
  lessonTitle: TextSpan[];
  lessonSheet: Sheet;
  lessonScenario: object;
  judge: Judgement;
  lessonAnswered: string | null;
  mark: Mark[];
  marksAsCsv: string;
  exerciseOffers: Offers;
  makeExercise: [file: string, ofSolution: Judgement];
  pack: string;
  unpack: string;
}

export interface CourseRequest {
  id: number;
  name: keyof Answers;
  args: unknown[];
}

export type CourseReply = { id: number; json: string } | { id: number; problem: Problem };

const UNAVAILABLE: Problem = { path: "", place: null, fault: { code: "no-tools" } };

const waiting = new Map<number, (reply: CourseReply) => void>();
let worker: Child<CourseRequest> | null = null;
let asked = 0;

function start(): Child<CourseRequest> {
  return adopt<CourseRequest, CourseReply>(
    new Worker(new URL("./course.worker.ts", import.meta.url), { type: "module" }),
    {
      onReply: (reply) => waiting.get(reply.id)?.(reply),
      onFailure: stopCourse,
    },
  );
}

/** Refuses all that is waiting. The next question starts another Worker. */
export function stopCourse(): void {
  worker?.dismiss();
  worker = null;
  for (const [id, settle] of waiting) settle({ id, problem: UNAVAILABLE });
}

/** Rejects with a `Problem`. */
export async function askCourse<Name extends keyof Answers>(
  name: Name,
  ...args: Parameters<(typeof Tools)[Name]>
): Promise<Answers[Name]> {
  const id = asked++;
  worker ??= start();
  worker.post({ id, name, args });
  const reply = await new Promise<CourseReply>((settle) => waiting.set(id, settle));
  waiting.delete(id);
  if ("problem" in reply) throw reply.problem;
  return JSON.parse(reply.json);
}
