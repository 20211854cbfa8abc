// The small summary of a store from which a hook answers, whatever the size of the memory behind it.
import { exists, readCache } from "../platform/files.ts";
import { runtime } from "../platform/runtime.ts";
import type { Card, Entry } from "../projection/entry.ts";
import type { Totals } from "../records/memory.ts";
import type { Status } from "../records/record.ts";
import type { Store } from "../store/layout.ts";
import { type Mark, readMark, sameMark } from "../store/mark.ts";
import type { Settings } from "../store/settings.ts";

/** Raise it when the caches' shape, or any rule that the fold applies, changes. */
export const CACHE_VERSION = 4;

export interface Head {
  version: number;
  mark: Mark;
  settings: string;
  /** The size of each file written with this head, by its path in the memory folder. */
  files: Record<string, number>;
  /** The name of the base. */
  base: string;
  events: number;
  latest: number;
  /** What may go into a snapshot, most important first. */
  cards: Card[];
  /** Records changed since the base was made. */
  recent: Entry[];
  /** How many records are injectable, by their space-separated branches. */
  totals: Record<string, number>;
  /** Pairs of a branch and a record that a newer one hides there. */
  shadows: [string, string][];
  counts: Partial<Record<Status, number>>;
  notes: Totals["notes"];
  problems: string[];
  /** A rebuild is due, and was too long for a hook. */
  behind: boolean;
}

/** A hook's deadline, which leaves time to answer from the last good memory within the promised 2 s. */
export const DEADLINE_MS = 1200;

export interface SyncOptions {
  /** When to give up, on the `performance.now()` clock. */
  deadline?: number;
  rebuild?: boolean;
}

export const headFile = (store: Store): string => `${store.cache}/head.json`;

/** Present while a rebuild is owed. */
export const behindFile = (store: Store): string => `${store.cache}/behind`;

/** The settings that the generated files depend on. */
export const settingsKey = (settings: Settings): string =>
  [settings["capacity.user"], settings["capacity.memory"], settings.budget, settings.language].join();

export function readHead(store: Store): Head | undefined {
  const head = readCache<Head>(headFile(store));
  return head?.version === CACHE_VERSION ? head : undefined;
}

export function isCurrent(store: Store, head: Head | undefined, settings: Settings, mark: Mark): head is Head {
  return head !== undefined && sameMark(head.mark, mark) && head.settings === settingsKey(settings) &&
    Object.entries(head.files).every(([name, size]) => runtime.stat(`${store.memory}/${name}`)?.size === size);
}

export const isUnused = (store: Store): boolean => !exists(store.memory) && !exists(store.profile);

/** Undefined for a store that has nothing yet. */
export async function currentHead(
  store: Store,
  settings: Settings,
  options: SyncOptions = {},
): Promise<Head | undefined> {
  const head = readHead(store);
  if (isCurrent(store, head, settings, readMark(store)) && (!head.behind || options.deadline)) return head;
  return isUnused(store) ? undefined : (await (await import("./sync.ts")).sync(store, settings, options)).head;
}
