import { spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { claude } from "../hosts/claude.ts";
import type { Host } from "../hosts/host.ts";
import { t } from "../language.ts";
import { remove } from "../platform/files.ts";
import { runtime } from "../platform/runtime.ts";
import { oneLine, shorten } from "../platform/text.ts";
import { Refusal } from "../refusal.ts";
import { hookCommand, type Launch } from "./commands.ts";

const PREFERENCE = "From now on always use pnpm";
/** On a busy machine a hook may meet its deadline before it has an answer. */
const TRIES = 3;

const knownCause = ({ program, store }: Launch): string | false =>
  program.name === "bun" && store.home.includes("?") &&
  t(
    "Bun runs no file with a ? in its path, so rename the folder or use Deno",
    "Bun 无法运行路径中含 ? 的文件，请重命名文件夹或改用 Deno",
  );

/** Runs the hook commands as a client would, on a scratch store: what one conversation says, the next must know. */
export function prove(launch: Launch, host: Host = claude): void {
  const scratch = mkdtempSync(`${tmpdir()}/dongwo-proof-`);
  // Through `env -i`, as Deno's `spawnSync` would pass on the variables of an agent that runs setup.
  const clean = [
    "-i",
    `PATH=${runtime.env("PATH")}`,
    `HOME=${scratch}`,
    `DONGWO_HOME=${scratch}`,
    `DONGWO_PROFILE=${scratch}/profile`,
  ];
  const send = (moment: string, fields: object) => {
    const event = Object.keys(host.events).find((event) => host.events[event] === moment)!;
    const input = JSON.stringify({ hook_event_name: event, session_id: crypto.randomUUID(), cwd: scratch, ...fields });
    const command = hookCommand({ ...launch, variables: [] }, host, event);
    return spawnSync("/usr/bin/env", [...clean, "/bin/sh", "-c", command], { cwd: scratch, input, timeout: 20_000 });
  };
  try {
    for (let tries = 1;; tries++) {
      send("prompt", { prompt: PREFERENCE, submitted_prompt: PREFERENCE });
      const { stdout, stderr, error } = send("start", { source: "startup" });
      if (String(stdout).includes("pnpm")) return;
      if (tries < TRIES) continue;
      const cause = knownCause(launch) || shorten(oneLine(error?.message ?? String(stderr)), 300) ||
        t("it gave no memory", "没有返回记忆");
      throw new Refusal(t(
        `The hook does not work with ${launch.program.path}: ${cause}. Nothing was changed`,
        `钩子无法用 ${launch.program.path} 运行：${cause}。未做任何改动`,
      ));
    }
  } finally {
    remove(scratch);
  }
}
