// The clients of `deno task test:hosts`, in the shape of those in clients.ts.
import fs from "node:fs";
import { join } from "node:path";
import { write } from "../../support/sandbox.ts";
import { KEY } from "./clients.ts";
import { pathWithRecentNode } from "./tools.ts";

/** Keeps the hooks that `setup --global` has put there. */
function addSettings(path, settings) {
  const present = fs.existsSync(path) ? JSON.parse(fs.readFileSync(path, "utf8")) : {};
  write(path, JSON.stringify({ ...present, ...settings }));
}

const QUIET = {
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
};

export const gemini = {
  name: "gemini",
  prepare(box, url) {
    const security = { auth: { selectedType: "gemini-api-key" } };
    addSettings(join(box.home, ".gemini", "settings.json"), { ...QUIET, security });
    return {
      PATH: pathWithRecentNode(),
      GEMINI_API_KEY: KEY,
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_CLI_TRUST_WORKSPACE: "true",
    };
  },
  args: (prompt, flags) => ["-m", "gemini-2.5-flash", "-p", prompt, ...flags],
};

export const qwen = {
  name: "qwen",
  prepare(box, url) {
    addSettings(join(box.home, ".qwen", "settings.json"), { ...QUIET, memory: { enableManagedAutoMemory: false } });
    return { PATH: pathWithRecentNode(), OPENAI_API_KEY: KEY, OPENAI_BASE_URL: `${url}/v1`, OPENAI_MODEL: "mock" };
  },
  args: (prompt, flags) => ["--auth-type", "openai", "-p", prompt, ...flags],
};

export const copilot = {
  name: "copilot",
  prepare: (_box, url) => ({
    PATH: pathWithRecentNode(),
    COPILOT_OFFLINE: "true",
    COPILOT_AUTO_UPDATE: "false",
    COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
    COPILOT_PROVIDER_API_KEY: KEY,
    COPILOT_MODEL: "mock",
    GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS: "true",
  }),
  args: (prompt, flags) => ["-p", prompt, ...flags],
};

export const opencode = {
  name: "opencode",
  prepare(box, url) {
    const mock = {
      npm: "@ai-sdk/openai-compatible",
      models: { mock: {} },
      options: { baseURL: `${url}/v1`, apiKey: KEY },
    };
    addSettings(join(box.home, ".config", "opencode", "opencode.json"), {
      autoupdate: false,
      share: "disabled",
      model: "mock/mock",
      enabled_providers: ["mock"],
      provider: { mock },
    });
    const switchedOff = ["AUTOUPDATE", "MODELS_FETCH", "LSP_DOWNLOAD", "DEFAULT_PLUGINS"];
    return {
      ...Object.fromEntries(switchedOff.map((name) => [`OPENCODE_DISABLE_${name}`, "1"])),
      npm_config_offline: "true",
    };
  },
  args: (prompt, flags) => ["run", ...flags, prompt],
};

export const dsh = {
  name: "dsh",
  prepare: (_box, url) => ({
    PATH: pathWithRecentNode(),
    DEEPSEEK_API_KEY: KEY,
    DEEPSEEK_BASE_URL: url,
    DSH_TELEMETRY_DISABLED: "1",
  }),
  args: (prompt, flags) => ["--profile", "headless", ...flags, prompt],
};
