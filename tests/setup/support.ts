import assert from "node:assert/strict";
import fs from "node:fs";
import { join, relative } from "node:path";
import { filesIn } from "../support/sandbox.ts";
import { runSource } from "../support/source.ts";

/** Runs the installer of a clone. */
export const trySetup = (box, args, options) => runSource(box, "setup.ts", args, options);

/** The same, which must succeed. Returns what it printed. */
export function setup(box, args, options) {
  const { status, stdout, stderr } = trySetup(box, args, options);
  assert.equal(status, 0, stderr);
  return stdout;
}

/** A git repository whose agents have their hooks. */
export function setUpProject(box, args = [], options = {}) {
  box.git(["init", "-q", "-b", "main"]);
  return setup(box, ["--root", box.root, "--write-hooks", ...args], options);
}

/** Calls the CLI as the user does, through the launcher, and returns what it prints. */
export function dongwo(box, args, { at = box.root, ...options } = {}) {
  const { status, stdout, stderr } = box.exec(join(at, ".dongwo", "dongwo"), args, options);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

export const recordsOf = (box, options) => JSON.parse(dongwo(box, ["list", "--all", "--json"], options));

export const read = (path) => fs.readFileSync(path, "utf8");

/** Every file below a folder, with its mode and bytes. */
export const snapshot = (folder) =>
  Object.fromEntries(
    filesIn(folder).map((
      path,
    ) => [relative(folder, path), `${fs.statSync(path).mode} ${fs.readFileSync(path, "latin1")}`]),
  );

/** Runs the last command that a settings file has for the payload's event, as its client would. */
export function fire(box, file, payload, options = {}) {
  const handler = JSON.parse(read(file)).hooks[payload.hook_event_name].at(-1);
  const { command, bash } = handler.hooks?.[0] ?? handler;
  const input = JSON.stringify({ session_id: crypto.randomUUID(), cwd: options.cwd ?? box.root, ...payload });
  return box.exec("/bin/sh", ["-c", command ?? bash], { ...options, input });
}

export const PNPM = { hook_event_name: "UserPromptSubmit", prompt: "From now on always use pnpm" };
export const START = { hook_event_name: "SessionStart", source: "startup" };
