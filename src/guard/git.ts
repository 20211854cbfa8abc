// Runs git and streams its answers. Output is read as latin1, one character a byte, as a path need not be UTF-8.
import { Buffer } from "node:buffer";
import { spawn } from "node:child_process";
import { t } from "../language.ts";
import { oneLine } from "../platform/text.ts";
import { Refusal } from "../refusal.ts";

/** A push sends the real objects, whatever replaces them here. Large blobs are streamed, not loaded. */
const OPTIONS = ["--no-replace-objects", "-c", "core.bigFileThreshold=4m", "-c", "core.packedGitLimit=64m"];

let cwd: string | undefined;

export function runGitIn(folder: string): void {
  cwd = folder;
}

export const bytesOf = (raw: string): Buffer => Buffer.from(raw, "latin1");
export const textOf = (raw: string): string => /[\x80-\xff]/.test(raw) ? bytesOf(raw).toString() : raw;
export const linesOf = (output: string): string[] => output.split("\n").filter(Boolean);
export const asInput = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");
export const isNothing = (id: string): boolean => /^0+$/.test(id);

/** Throws when git fails, so that a cut-off answer never passes for a whole one. */
export function streamGit(args: string[], input: string, take: (chunk: Buffer) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    const child = spawn("git", [...OPTIONS, ...args], { cwd });
    let complaint = "";
    const fail = (cause: string): void => {
      const name = args.find((word) => word[0] !== "-");
      reject(new Refusal(t(`git ${name} failed: ${cause}`, `git ${name} 失败：${cause}`)));
    };
    child.stdout.on("data", (chunk) => {
      try {
        take(chunk);
      } catch (error) {
        child.kill();
        reject(error);
      }
    });
    child.stderr.on("data", (chunk) => complaint = (complaint + chunk).slice(0, 1000));
    child.on("error", (error) => fail(error.message));
    child.on("close", (code) => code === 0 ? resolve() : fail(oneLine(complaint.split("\n")[0])));
    child.stdin.on("error", () => {}).end(bytesOf(input));
  });
}

export async function git(args: string[], input = ""): Promise<string> {
  let output = "";
  await streamGit(args, input, (chunk) => output += chunk.toString("latin1"));
  return output;
}

/** How much of an object is kept. */
export const READ_LIMIT_BYTES = 4 << 20;

/** Gives `take` the start of each object, through one process. Throws if one is missing. */
export async function readObjects(ids: string[], take: (id: string, start: Buffer) => void): Promise<void> {
  if (!ids.length) return;
  let [header, id, size, offset] = ["", "", 0, 0];
  let parts: Buffer[] = [];
  await streamGit(["cat-file", "--batch", "--buffer"], asInput(ids), (chunk) => {
    for (let at = 0; at < chunk.length;) {
      if (!id) {
        const end = chunk.indexOf(10, at);
        header += chunk.toString("latin1", at, end < 0 ? chunk.length : end);
        if (end < 0) return;
        const fields = header.split(" ");
        if (fields.length !== 3) throw new Refusal(t(`git cannot read: ${header}`, `git 无法读取：${header}`));
        [header, id, size, offset, parts, at] = ["", fields[0], Number(fields[2]), 0, [], end + 1];
      }
      // A newline follows the content.
      const count = Math.min(chunk.length - at, size + 1 - offset);
      const kept = Math.min(count, Math.min(size, READ_LIMIT_BYTES) - offset);
      if (kept > 0) parts.push(chunk.subarray(at, at + kept));
      [at, offset] = [at + count, offset + count];
      if (offset <= size) continue;
      take(id, parts.length === 1 ? parts[0] : Buffer.concat(parts));
      id = "";
    }
  });
}
