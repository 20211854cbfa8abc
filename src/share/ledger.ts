// Which lines the user has approved and which a hook wrote, as hashes. It is no cache: nothing could make it again.
import { appendFile, readEdge } from "../platform/files.ts";
import { hash } from "../platform/hash.ts";
import type { Workspace } from "../store/workspace.ts";

export type Ledger = Record<"approved" | "written", Set<string>>;

/** The same after a formatter has changed the bullet, the spacing or the escapes. */
export const lineKey = (line: string): string => hash(line.replace(/^[-*+] |[\s\\]/g, ""));

/** The git folder, which worktrees share and `git clean` leaves alone. */
export const ledgerFolder = ({ checkout, project }: Workspace): string => checkout?.commonFolder ?? project.memory;

const ledgerFile = (folder: string): string => `${folder}/dongwo/shared-lines`;

export function readLedger(folder: string): Ledger {
  const ledger: Ledger = { approved: new Set(), written: new Set() };
  for (const [, state, key] of readEdge(ledgerFile(folder), Infinity).matchAll(/(approved|written) (\w{20})/g)) {
    ledger[state as keyof Ledger].add(key);
  }
  return ledger;
}

export const isOurs = ({ approved, written }: Ledger, line: string): boolean =>
  approved.has(lineKey(line)) || written.has(lineKey(line));

export function addToLedger(folder: string, state: keyof Ledger, lines: string[]): void {
  const known = readLedger(folder)[state];
  const added = lines.map(lineKey).filter((key) => !known.has(key));
  if (added.length) appendFile(ledgerFile(folder), added.map((key) => `${state} ${key}\n`).join(""));
}
