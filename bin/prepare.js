// npm runs this before it packs, and when it installs from git. Node may be the only runtime there, and it reads no
// TypeScript, so this file is also the loader that has esbuild translate.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { register } from "node:module";
import process from "node:process";
import { isMainThread } from "node:worker_threads";

export async function load(url, context, next) {
  if (!url.endsWith(".ts")) return next(url, context);
  const { code } = await (await import("esbuild")).transform(await readFile(new URL(url), "utf8"), { loader: "ts" });
  return { format: "module", source: code, shortCircuit: true };
}

if (isMainThread) {
  const { npm_config_global, npm_config_install_links, _PACOTE_NO_PREPARE_: isFromGit } = process.env;
  if (isFromGit && npm_config_global === "true" && npm_config_install_links !== "true") {
    // npm would report success, and leave a link to the temporary clone that it then deletes.
    console.error("dongwo: A global install from git needs one more option: npm install --global --install-links URL");
    process.exit(1);
  }
  // Neither `npm pack` in a fresh clone nor a global install fetches what the build needs.
  if (!existsSync("node_modules/esbuild")) {
    execSync("npm install --global=false --prefix=. --include=dev --ignore-scripts --no-save --dry-run=false", {
      stdio: ["ignore", 2, 2],
    });
  }
  register(import.meta.url);
  await import("../src/setup/pack.ts");
}
