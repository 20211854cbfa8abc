import type { Runtime } from "./runtime.ts";

/** `files` leaves Deno without network and subprocess permission. */
export type Access = "files" | "all";

/**
 * The arguments that make a runtime run `script` without reading the working folder's own configuration
 * (`deno.json`, `bunfig.toml` preloads, `.env`).
 */
export function launchArguments(name: Runtime["name"], script: string, access: Access, built = true): string[] {
  if (name === "bun") return ["--no-env-file", "--no-install", "--config=/dev/null", script];
  const permissions = access === "all" ? ["-A"] : ["--allow-read", "--allow-write", "--allow-env", "--no-prompt"];
  // The built file is plain JavaScript, so Deno can skip its compiler. A prompt's hook is over so soon that a first garbage
  // collection, and the start of V8's baseline compiler, would each add 3 ms for nothing.
  const tuning = [
    "--no-config",
    "--ext=js",
    `--v8-flags=--min-semi-space-size=8${access === "files" ? ",--no-sparkplug" : ""}`,
  ];
  return ["run", "-q", ...(built ? tuning : []), ...permissions, script];
}
