// `node:path` would double the hook's time on Deno. Paths here are absolute and use forward slashes.
import { runtime, unlessMissing } from "./runtime.ts";

const forwardSlashes = (path: string): string => /^[A-Za-z]:\\/.test(path) ? path.replaceAll("\\", "/") : path;

export const parentOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 1));
export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** The absolute path without symlinks, as far as it exists. */
export function resolvePath(path: string, base?: string): string {
  const absolute = /^(\/|[A-Za-z]:[\\/])/.test(path) ? path : `${base ?? runtime.cwd()}/${path}`;
  return forwardSlashes(unlessMissing(() => runtime.realPath(absolute)) ?? absolute);
}

export function* selfAndAncestors(folder: string): Generator<string> {
  for (let current = folder;; current = parentOf(current)) {
    yield current;
    if (current === "/" || !current.includes("/")) return;
  }
}

export function homeFolder(): string | undefined {
  const home = runtime.env("HOME") || runtime.env("USERPROFILE");
  return home ? resolvePath(home) : undefined;
}

/** One word for a POSIX shell. */
export const shellWord = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
