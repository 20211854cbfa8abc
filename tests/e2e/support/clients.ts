// Runs a real client once, headless, against the mock model, with a sandbox's home and environment and no other.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { write } from "../../support/sandbox.ts";
import { startModel, textIn } from "./model.ts";
import { clientProgram } from "./tools.ts";

export const KEY = "key-for-the-mock";

/** `prepare` writes the settings that point the client at `url`, and returns the variables that it needs. */
export const claude = {
  name: "claude",
  prepare: (box, url) => ({
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_MAX_RETRIES: "0",
    CLAUDE_CODE_TMPDIR: join(box.dir, "tmp"),
    DISABLE_AUTOUPDATER: "1",
  }),
  args: (prompt, flags) => ["-p", prompt, ...flags],
};

export const codex = {
  name: "codex",
  prepare(box, url) {
    const path = join(box.home, ".codex", "config.toml");
    const base = `base_url = "${url}/v1"`;
    const settings = [
      'model_provider = "mock"\ncheck_for_update_on_startup = false',
      "[analytics]\nenabled = false\n[feedback]\nenabled = false\n[features]\nplugins = false\napps = false",
      `[model_providers.mock]\nname = "mock"\n${base}\nwire_api = "responses"\nenv_key = "MOCK_API_KEY"`,
      "request_max_retries = 0\nstream_max_retries = 0",
      `[projects.${JSON.stringify(box.root)}]\ntrust_level = "trusted"\n`,
    ];
    // What the client has added since, such as an MCP server, stays.
    write(
      path,
      fs.existsSync(path) ? fs.readFileSync(path, "utf8").replace(/base_url = .*/, base) : settings.join("\n"),
    );
    return { MOCK_API_KEY: KEY };
  },
  // The first flag stands in for the user's approval of the hooks, which only the terminal UI asks for.
  args: (prompt, flags) => ["exec", "--dangerously-bypass-hook-trust", "--skip-git-repo-check", ...flags, prompt],
};

/** The whole environment for a client. */
export function clientEnvironment(box, client, url) {
  const scratch = join(box.dir, "tmp");
  fs.mkdirSync(scratch, { recursive: true, mode: 0o700 });
  return { ...box.env, TMPDIR: scratch, XDG_RUNTIME_DIR: scratch, ...client.prepare(box, url) };
}

/**
 * Options: `reply` (the model's text) or `answer` (as for `startModel`), `flags`, `cwd`, `env`.
 * Returns the model's `requests`, all their text as `sent`, and the client's `output`.
 */
export async function ask(box, client, prompt, { reply = "Done.", answer, flags = [], cwd = box.root, env } = {}) {
  const model = await startModel(answer ?? (() => ({ text: reply })));
  try {
    const child = spawn(clientProgram(client.name), client.args(prompt, flags), {
      cwd,
      env: { ...clientEnvironment(box, client, model.url), PWD: cwd, ...env },
      stdio: ["ignore", "pipe", "pipe"],
      timeout: 120_000,
    });
    const [[status], ...streams] = await Promise.all([
      once(child, "close"),
      readAll(child.stdout),
      readAll(child.stderr),
    ]);
    const output = streams.join("");
    if (status !== 0 || !model.requests.length) {
      throw new Error(`${client.name} exited ${status} after ${model.requests.length} requests:\n${output}`);
    }
    return { requests: model.requests, sent: textIn(model.requests), output };
  } finally {
    await model.close();
  }
}
