import { useEffect, useState } from "preact/hooks";
import type { Answer } from "../engine/messages";
import { engine } from "./playground";

/** The scenario in another form, asked for again whenever the scenario changes. */
export function useAnswer(question: "form" | "java" | "spring" | "listings"): Answer | null {
  const [answer, setAnswer] = useState<Answer | null>(null);
  const revision = engine().revision.value;
  useEffect(() => {
    let isCurrent = true;
    engine()
      .ask(question)
      .then((latest) => isCurrent && setAnswer(latest));
    return () => {
      isCurrent = false;
    };
  }, [question, revision]);
  return answer;
}
