/** The parts of a layout that are fetched when they are first shown. */

import { onDemand } from "../ui/onDemand";

export const Timeline = onDemand(async () => (await import("../timeline/Timeline")).Timeline);
export const Insights = onDemand(
  async () => (await import("../insight/Insights")).Insights,
  "insights",
);
export const Console = onDemand(
  async () => (await import("../console/Console")).Console,
  "console",
);
export const Importer = onDemand(
  async () => (await import("../import/Importer")).Importer,
  "import",
  "advice",
  "setting-names",
);
export const CodePanel = onDemand(
  async () => (await import("../code/CodePanel")).CodePanel,
  "code",
  "setting-names",
);
export const LessonView = onDemand(
  async () => (await import("../course/LessonView")).LessonView,
  "course",
  "glossary",
);
export const EmbedPanels = onDemand(async () => (await import("../embed/Panels")).Panels);
export const EmbedFooter = onDemand(async () => (await import("../embed/Footer")).Footer);
export const TemplateHint = onDemand(
  async () => (await import("../builder/TemplateHint")).TemplateHint,
  "templates",
);
export const Lecture = onDemand(
  async () => (await import("../lecture/Lecture")).Lecture,
  "lecture",
);
