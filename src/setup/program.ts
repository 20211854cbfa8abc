// Picks the path by which hooks name the runtime.
import { tmpdir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { exists } from "../platform/files.ts";
import { nameOf, resolvePath } from "../platform/paths.ts";
import { runtime } from "../platform/runtime.ts";
import type { Program } from "./commands.ts";

/** In the cache of `npx`, `bunx` or `dlx`, or in the temporary folder. */
export const mayNotLast = (path: string): boolean =>
  /\/(_npx|bunx-[^/]*|bun-node-[^/]*|dlx)\//.test(path) || path.startsWith(`${tmpdir()}/`);

/**
 * A PATH entry outlives upgrades, where the file behind it does not. An entry that is another file is a shim: npm's
 * starts Node first, and a version manager's depends on the working folder.
 */
function runningProgram(): Program {
  const binary = resolvePath(runtime.executable());
  const entries = (runtime.env("PATH") ?? "").split(delimiter).filter(isAbsolute)
    .map((folder) => join(folder, runtime.name))
    .filter((path) => !path.includes("/bun-node-") && leadsTo(path, binary));
  return { name: runtime.name, path: [...entries, binary].find((path) => !mayNotLast(path)) ?? entries[0] ?? binary };
}

function leadsTo(path: string, binary: string): boolean {
  try {
    return resolvePath(path) === binary;
  } catch {
    // A folder on PATH that cannot be read.
    return false;
  }
}

/**
 * The program of an earlier setup stays while it is there, so that approved hooks stay approved. `eitherRuntime` says
 * that the user did not choose the running one. A path within `project` could have come with a download.
 */
export function chooseProgram(earlier: Program | undefined, eitherRuntime: boolean, project?: string): Program {
  const running = runningProgram();
  if (!earlier || !isAbsolute(earlier.path) || !exists(earlier.path)) return running;
  const isTrusted = nameOf(earlier.path).startsWith(earlier.name) &&
    !(project && resolvePath(earlier.path).startsWith(`${project}/`));
  const lastsAsLong = !mayNotLast(earlier.path) || mayNotLast(running.path);
  return isTrusted && lastsAsLong && (eitherRuntime || earlier.name === running.name) ? earlier : running;
}
