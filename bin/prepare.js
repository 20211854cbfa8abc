// npm runs this before it packs, and when it installs from git. Node may be the only runtime there, and it reads no
// TypeScript, so this file is also the loader that has esbuild translate.
import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";
import { transform } from "esbuild";

export async function load(url, context, next) {
  if (!url.endsWith(".ts")) return next(url, context);
  const { code } = await transform(await readFile(new URL(url), "utf8"), { loader: "ts" });
  return { format: "module", source: code, shortCircuit: true };
}

if (isMainThread) {
  register(import.meta.url);
  await import("../src/setup/pack.ts");
}
