import { join } from "node:path";
import { runtime } from "../../src/platform/runtime.ts";
import { executableOf, REPOSITORY } from "./sandbox.ts";

/** Runs an unbuilt file of the repository in a sandbox. Options: `runtime` and those of `box.exec`. */
export function runSource(box, file, args, options = {}) {
  const on = options.runtime ?? runtime.name;
  const words = [...on === "deno" ? ["run", "-q", "-A"] : [], join(REPOSITORY, file), ...args];
  // Bun would otherwise keep copies of the source in the home folder.
  const env = { BUN_RUNTIME_TRANSPILER_CACHE_PATH: "0", ...options.env };
  return box.exec(executableOf(on), words, { ...options, env });
}
