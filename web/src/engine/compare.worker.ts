// Makes a comparison's variants and runs them. The page ends this Worker to cancel.

import type { CompareJob, CompareReply } from "./comparer";
import { isProblem } from "./failure";
import { loadTools } from "./scenario-tools";
import { handleRequests, reply } from "./workers";

type Tools = Awaited<ReturnType<typeof loadTools>>;

handleRequests<CompareJob>(async (job) => {
  try {
    const tools = await loadTools();
    const sample = "scenario" in job ? tools.sampleInPlaceOf(job.scenario) : undefined;
    const texts = variantsFor(tools, job, sample);
    const outlines = tools.outlineVariants(texts);
    const variants = texts.map((text, index) => ({
      text,
      ...outlines[index],
      code: JSON.parse(tools.springCode(text)),
    }));
    reply<CompareReply>({ variants, isSample: sample !== undefined });
    const json = tools.compareVariants(texts, (progress: never) => {
      reply<CompareReply>({ progress });
    });
    reply<CompareReply>({ comparison: JSON.parse(json) });
  } catch (thrown) {
    if (!isProblem(thrown)) throw thrown;
    reply<CompareReply>({ problem: thrown });
  }
});

function variantsFor(tools: Tools, job: CompareJob, sample: string | undefined): string[] {
  if ("scenario" in job) {
    const text = sample ?? job.scenario;
    return job.lineup ? tools.variantsOf(text, job.lineup) : [text, text];
  }
  const { texts, change } = job;
  return texts.map((text, index) => {
    if (!change) return text;
    if ("loadTimes" in change) return tools.withLoadTimes(text, change.loadTimes);
    if (index !== change.variant) return text;
    if ("edit" in change) return tools.editVariant(text, change.edit);
    const [, onEventLoop = text] = tools.variantsOf(text, { models: { waits: change.waits } });
    return onEventLoop;
  });
}
