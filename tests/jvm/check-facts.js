// Runs java/facts on both releases of Spring, with and without virtual threads.

import { spawnSync } from "node:child_process";
import { javaCommand } from "./jvm.js";

for (const framework of [6, 7]) {
  for (const jdk of [17, 25]) {
    const [java, ...rest] = javaCommand(jdk, framework, "facts.Checks");
    if (spawnSync(java, rest, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
  }
}
