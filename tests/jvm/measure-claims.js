// Runs java-25/claims on Boot 4.

import { spawnSync } from "node:child_process";
import { javaCommand } from "./jvm.js";

const [java, ...rest] = javaCommand(25, 7, "claims.Claims");
process.exitCode = spawnSync(java, rest, { stdio: "inherit" }).status ?? 1;
