// Pinned agent clients, installed on first use into the git-ignored .tools folder.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { REPOSITORY, write } from "../../support/sandbox.ts";

export const TOOLS = join(REPOSITORY, ".tools");
const PLATFORM = `${process.platform}-${process.arch}`;

// Later releases of these crash dsh at start.
const DSH_OVERRIDES = Object.fromEntries(
  Object.entries({
    cordis: "4.0.1",
    cosmokit: "1.8.2",
    schemastery: "3.18.1",
    "cordis-plugin-group": "1.0.1",
    "cordis-plugin-hmr": "1.0.16",
    "cordis-plugin-include": "1.0.6",
    "cordis-plugin-loader": "1.0.2",
    "cordis-plugin-timer": "1.1.3",
  }).map(([name, version]) => [`@deepseek-ai/${name}`, version]),
);

/** `program` is within node_modules. npm takes minutes over dsh's dependencies, so Bun installs that one. */
const PACKAGES = {
  claude: {
    name: "@anthropic-ai/claude-code",
    version: "2.1.358",
    program: `@anthropic-ai/claude-code-${PLATFORM}/claude`,
  },
  codex: { name: "@openai/codex", version: "0.177.4", program: ".bin/codex" },
  gemini: { name: "@google/gemini-cli", version: "0.72.0", program: ".bin/gemini" },
  qwen: { name: "@qwen-code/qwen-code", version: "0.24.4", program: ".bin/qwen" },
  copilot: { name: "@github/copilot", version: "1.0.102", program: ".bin/copilot" },
  opencode: { name: "opencode-ai", version: "1.19.5", program: `opencode-${PLATFORM}/bin/opencode` },
  dsh: { name: "@deepseek-ai/dsh", version: "0.1.0-rc.8", program: ".bin/dsh", overrides: DSH_OVERRIDES, by: "bun" },
};

function run(program, args, cwd) {
  const { status, error } = spawnSync(program, args, { cwd, stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${error?.message ?? `exit ${status}`}`);
}

/** Installs what `manifest` asks for into `.tools/NAME`, unless that is already there. */
export function installed(name, manifest, by = "npm", flags = []) {
  const [folder, text] = [join(TOOLS, name), JSON.stringify(manifest)];
  const stamp = join(folder, "installed.json");
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === text) return folder;
  fs.rmSync(folder, { recursive: true, force: true });
  write(join(folder, "package.json"), text);
  run(by, ["install", "--ignore-scripts", ...by === "npm" ? ["--no-audit", "--no-fund"] : [], ...flags], folder);
  write(stamp, text);
  return folder;
}

/** The absolute path of a client's program. */
export function clientProgram(client) {
  const { name, version, program, overrides, by } = PACKAGES[client];
  return join(installed(client, { dependencies: { [name]: version }, overrides }, by), "node_modules", program);
}

/** A PATH whose `node` is 24 or later, as some clients need. */
export function pathWithRecentNode() {
  if (parseInt(String(spawnSync("node", ["--version"]).stdout).slice(1)) >= 24) return process.env.PATH;
  const folder = join(TOOLS, "node");
  if (!fs.existsSync(join(folder, "bin", "node"))) {
    run("micromamba", ["create", "--yes", "--quiet", "--prefix", folder, "--channel", "conda-forge", "nodejs=24"]);
  }
  return `${join(folder, "bin")}:${process.env.PATH}`;
}

/** An npm cache that holds this package's own dependencies, so that it can be installed offline. */
export function npmCache() {
  const { devDependencies } = JSON.parse(fs.readFileSync(join(REPOSITORY, "package.json"), "utf8"));
  return join(installed("npm", { devDependencies }, "npm", ["--cache", "cache"]), "cache");
}
