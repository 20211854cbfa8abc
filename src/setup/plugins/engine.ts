// What the two plugins share. They run inside their client, where an exception would end the user's turn.
import { spawn } from "node:child_process";

/** Setup writes this above the plugin's code. */
declare const DONGWO: { command: string; replyCommand: string; onlyIn?: string };

const TIMEOUT_MS = 10_000;

export interface Answer {
  context: string;
  notice: string;
}

export interface Part {
  type: string;
  text?: string;
  synthetic?: boolean;
}

export const textOfParts = (parts: Part[] = []): string =>
  parts.filter(({ type, synthetic }) => type === "text" && !synthetic).map(({ text }) => text).join("\n");

function run(command: string, input: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = spawn("/bin/sh", ["-c", command], { stdio: ["pipe", "pipe", "ignore"] });
    const timer = setTimeout(() => (child.kill(), resolve("")), TIMEOUT_MS);
    let output = "";
    child.stdout.setEncoding("utf8").on("data", (text) => output += text);
    child.on("error", reject).on("close", () => (clearTimeout(timer), resolve(output)));
    child.stdin.on("error", () => {}).end(input);
  });
}

/** Sends one event to Dongwo's hook. It never throws. */
export async function send(event: string, payload: { cwd: string; [field: string]: unknown }): Promise<Answer> {
  try {
    if (DONGWO.onlyIn && !`${payload.cwd}/`.startsWith(`${DONGWO.onlyIn}/`)) return { context: "", notice: "" };
    const command = event === "Stop" ? DONGWO.replyCommand : DONGWO.command;
    const output = JSON.parse(await run(command, JSON.stringify({ hook_event_name: event, ...payload })) || "{}");
    return { context: output.hookSpecificOutput?.additionalContext ?? "", notice: output.systemMessage ?? "" };
  } catch {
    return { context: "", notice: "" };
  }
}
