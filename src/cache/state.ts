import { readCache } from "../platform/files.ts";
import type { Memory } from "../records/record.ts";
import type { Store } from "../store/layout.ts";
import { type Mark, readMark, sameMark } from "../store/mark.ts";
import type { Settings } from "../store/settings.ts";
import { CACHE_VERSION, type Head, isCurrent, readHead, type SyncOptions } from "./head.ts";

/** The whole fold of a store, kept so that a new event costs one step and not a rebuild. */
export interface State {
  version: number;
  mark: Mark;
  memory: Memory;
  /** Events that could not be read, with the cause. They stay on disk. */
  damaged: Record<string, string>;
  profile: { unmarked: number; problem?: string };
  /** The recall index, how many events it covers, and its size (-1 until it is written). */
  index?: { name: string; events: number; size: number };
  behind: boolean;
}

/** A store with its caches up to date. */
export interface OpenStore {
  store: Store;
  settings: Settings;
  state: State;
  head: Head;
}

export const stateFile = (store: Store): string => `${store.cache}/state.json`;

export function readState(store: Store): State | undefined {
  const state = readCache<State>(stateFile(store));
  return state?.version === CACHE_VERSION ? state : undefined;
}

export async function openStore(store: Store, settings: Settings, options: SyncOptions = {}): Promise<OpenStore> {
  const [head, state] = [readHead(store), readState(store)];
  const current = state && !options.rebuild && (!state.behind || options.deadline) &&
    isCurrent(store, head, settings, readMark(store)) && sameMark(state.mark, head.mark);
  return current ? { store, settings, state, head } : (await import("./sync.ts")).sync(store, settings, options, state);
}
