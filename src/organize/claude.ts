// The user's own Claude Code, as a model with no tools, hooks, skills, project or session file.
import { spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import process from "node:process";
import { RECURSION_GUARD } from "../hook/run.ts";
import { t } from "../language.ts";
import { attempt, remove } from "../platform/files.ts";
import { errorCode } from "../platform/runtime.ts";
import { oneLine, shorten } from "../platform/text.ts";
import { redact } from "../safety/redact.ts";
import { type Ask, Failure, LONGEST_ANSWER_BYTES } from "./back-end.ts";

const TEXT_ONLY = ["--safe-mode", "--tools", "", "--strict-mcp-config", "--disable-slash-commands"];

function environment(): Record<string, string | undefined> {
  // The first two are from the conversation whose hook started this one.
  const { CLAUDECODE: _nested, CLAUDE_CODE_ENTRYPOINT: _entry, DONGWO_ORGANIZER_KEY: _key, ...inherited } = process.env;
  return {
    // Left alone, it would retry until the deadline; our own back-off does that better.
    CLAUDE_CODE_MAX_RETRIES: "1",
    ...inherited,
    // Or it would read and send any file that a record names with an @.
    CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
    [RECURSION_GUARD]: "1",
  };
}

interface Output {
  status: number | null;
  stdout: string;
  stderr: string;
}

function run(args: string[], input: string, cwd: string, signal: AbortSignal): Promise<Output> {
  return new Promise((resolve, reject) => {
    const child = spawn("claude", args, { cwd, env: environment() });
    const output = { stdout: "", stderr: "" };
    const stop = (error: unknown): void => (child.kill("SIGKILL"), reject(error));
    for (const name of ["stdout", "stderr"] as const) {
      child[name]?.setEncoding("utf8").on("data", (text) => {
        output[name] += text;
        if (output[name].length > LONGEST_ANSWER_BYTES) {
          stop(new Failure(t("its answer is over 1 MB", "其回答超过 1 MB")));
        }
      });
    }
    signal.addEventListener("abort", () => stop(signal.reason));
    child.on("error", reject).on("close", (status) => resolve({ status, ...output }));
    child.stdin?.on("error", () => {}).end(input);
  });
}

export const askClaude: Ask = async ({ model, instructions, request, signal }) => {
  const args = ["-p", ...TEXT_ONLY, "--no-session-persistence", "--model", model || "haiku"];
  const emptyFolder = mkdtempSync(`${tmpdir()}/dongwo-organizer-`);
  try {
    const { status, stdout, stderr } = await run(
      [...args, "--system-prompt", instructions],
      request,
      emptyFolder,
      signal,
    );
    if (status === 0) return stdout;
    const said = shorten(oneLine(redact((stdout.trim() || stderr.trim()).split("\n")[0].slice(0, 1000))), 160);
    throw new Failure(t(`claude exited with ${status}: ${said}`, `claude 以状态 ${status} 退出：${said}`));
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
    throw new Failure(t("there is no claude command on PATH", "PATH 中没有 claude 命令"));
  } finally {
    attempt(() => remove(emptyFolder));
  }
};
