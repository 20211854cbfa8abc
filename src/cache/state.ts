import { readCache, stampOf } from "../platform/files.ts";
import { rangesOf } from "../platform/ranges.ts";
import { Memory, type Totals } from "../records/memory.ts";
import type { StoredRecord } from "../records/record.ts";
import type { Store } from "../store/layout.ts";
import { type Mark, readMark, sameMark } from "../store/mark.ts";
import type { Settings } from "../store/settings.ts";
import { BaseFile } from "./base.ts";
import { CACHE_VERSION, type Head, isCurrent, readHead, type SyncOptions } from "./head.ts";

/** The whole fold of a store, kept so that a new event costs one step and not a rebuild. */
export interface State {
  mark: Mark;
  memory: Memory;
  /** Events that could not be read, with the cause. They stay on disk. */
  damaged: Record<string, string>;
  profile: { unmarked: number; problem?: string };
  behind: boolean;
  /** Each base has a name of its own, so that a state or head never meets another's. */
  base?: { name: string; file: BaseFile; unwritten?: Uint8Array };
}

/** The state on disk: what has changed since its base. */
interface SavedState extends Omit<State, "memory" | "base"> {
  version: number;
  /** Any later write to the base is damage. */
  base: { name: string; stamp: string };
  totals: Totals;
  changed: StoredRecord[];
  newEvents: string[];
}

/** A store with its caches up to date. */
export interface OpenStore {
  store: Store;
  settings: Settings;
  state: State;
  head: Head;
}

export const stateFile = (store: Store): string => `${store.cache}/state.json`;

export function formatState(store: Store, { memory, base, ...rest }: State): string {
  const { latest, lastTurn, forgotten, passages, notes, eventList } = memory;
  const known = base!.file.events.length;
  return JSON.stringify(
    {
      ...rest,
      version: CACHE_VERSION,
      base: { name: base!.name, stamp: stampOf(`${store.cache}/${base!.name}`) },
      totals: { latest, lastTurn, forgotten, passages, notes },
      changed: [...memory.changed],
      newEvents: Array.from({ length: eventList.length - known }, (_, i) => eventList.at(known + i)),
    } satisfies SavedState,
  );
}

/** Undefined when it is missing or damaged. */
export function readState(store: Store): State | undefined {
  const saved = readCache<SavedState>(stateFile(store));
  if (saved?.version !== CACHE_VERSION) return;
  try {
    const { mark, damaged, profile, behind, base: { name, stamp } } = saved;
    if (stampOf(`${store.cache}/${name}`) !== stamp) return;
    const file = new BaseFile(rangesOf(`${store.cache}/${name}`));
    const memory = Object.assign(new Memory(file), saved.totals);
    for (const record of saved.changed) memory.keep(record);
    for (const path of saved.newEvents) memory.eventList.set(memory.eventList.length, path);
    return { mark, memory, damaged, profile, behind, base: { name, file } };
  } catch {
    return undefined;
  }
}

export async function openStore(store: Store, settings: Settings, options: SyncOptions = {}): Promise<OpenStore> {
  const [head, state] = [readHead(store), readState(store)];
  const current = state && !options.rebuild && (!state.behind || options.deadline) &&
    isCurrent(store, head, settings, readMark(store)) && sameMark(state.mark, head.mark);
  return current ? { store, settings, state, head } : (await import("./sync.ts")).sync(store, settings, options, state);
}
