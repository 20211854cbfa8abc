// The entry of `dongwo setup` in a package, which has the parts beside it in dist/ and needs no esbuild.
import { readFile } from "node:fs/promises";
import { runtime } from "../platform/runtime.ts";
import { runSetup } from "./main.ts";
import type { Parts } from "./parts.ts";

const beside = (name: string): Promise<string> => readFile(new URL(name, import.meta.url), "utf8");

async function parts(): Promise<Parts> {
  return { script: await beside("dongwo.js"), plugins: JSON.parse(await beside("plugins.json")) };
}

runtime.exit(await runSetup(runtime.args, { parts, eitherRuntime: !runtime.env("DONGWO_RUNTIME") }));
