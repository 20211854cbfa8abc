// Loaded only when the file really changes, so a hook seldom pays for `node:fs`.
import { chmodSync, closeSync, openSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";

/** Replaces a file of the user's whole or not at all, and keeps its mode. `target` has no symlinks. */
export function writeUserFile(target: string, bytes: Uint8Array): void {
  const info = statSync(target, { throwIfNoEntry: false });
  // A rename would part it from its other names.
  if (info && info.nlink > 1) return writeFileSync(target, bytes);
  // Throws for a read-only file, which a rename would replace.
  if (info) closeSync(openSync(target, "r+"));
  const temporary = `${target}.${Math.random().toString(36).slice(2)}.tmp`;
  try {
    writeFileSync(temporary, bytes, { flag: "wx" });
    if (info) chmodSync(temporary, info.mode & 0o7777);
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}
