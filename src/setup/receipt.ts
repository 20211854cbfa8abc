// What setup must know to undo itself, and to keep the hook commands as they are.
import { readCache } from "../platform/files.ts";
import type { Store } from "../store/layout.ts";
import type { Program } from "./commands.ts";

/** Paths are relative to the root, so that it outlives a move. */
export interface Receipt {
  program?: Program;
  /** For each file that setup edited, the editor's traits of the original; null if there was none. */
  files: Record<string, string[] | null>;
  /** The folders that it made. */
  folders: string[];
  /** The linked worktrees that have agent settings of their own. */
  worktrees: string[];
}

export const receiptFile = (store: Store): string => `${store.home}/setup.json`;

const textsIn = (list: unknown): string[] => Array.isArray(list) ? list.filter((item) => typeof item === "string") : [];

/** A lost or damaged receipt reads as an empty one. */
export function readReceipt(store: Store): Receipt {
  const { program, files, folders, worktrees } = Object(readCache(receiptFile(store)));
  const isProgram = ["deno", "bun"].includes(program?.name) && typeof program.path === "string";
  return {
    program: isProgram ? { name: program.name, path: program.path } : undefined,
    files: Object.fromEntries(
      Object.entries(Object(files)).map(([path, traits]) => [path, traits ? textsIn(traits) : null]),
    ),
    folders: textsIn(folders),
    worktrees: textsIn(worktrees),
  };
}
