import { messageOf } from "../platform/text.ts";
import { type FiledEvent, foldsOnTop } from "../records/fold.ts";
import { recordError } from "../store/diagnostics.ts";
import { type Draft, eventPath, type MemoryEvent } from "../store/event.ts";
import { TICKS_PER_WRITE, writeEvents } from "../store/inbox.ts";
import type { Store } from "../store/layout.ts";
import { readMark, sameMark } from "../store/mark.ts";
import type { Settings } from "../store/settings.ts";
import { catchUp, extend } from "./catch-up.ts";
import { isUnused, type SyncOptions } from "./head.ts";
import { publish } from "./publish.ts";
import { type OpenStore, readState, type State } from "./state.ts";
import { summarize } from "./summarize.ts";

const MOST_ROUNDS = 5;

/**
 * Updates the caches and generated files, without a lock. Files may land out of order when processes overlap, so whoever
 * finds the inbox changed after writing goes round again; a head that still lags is noticed by its mark.
 */
export async function sync(store: Store, settings: Settings, options: SyncOptions, known?: State): Promise<OpenStore> {
  let state = known ?? (options.rebuild ? undefined : readState(store));
  for (let round = 1;; round++) {
    const mark = readMark(store);
    state = await catchUp(store, state, mark, round === 1 ? options : { deadline: options.deadline });
    const summary = summarize(store, settings, state);
    const opened = { store, settings, state, head: summary.head };
    if (isUnused(store)) return opened;
    // A later writer is about to publish a newer state, so a hook leaves it to that one.
    if (options.deadline && readMark(store).ticks !== mark.ticks) return opened;
    try {
      publish(opened, summary);
    } catch (error) {
      // The answer is still right on a read-only or full disk; only a rebuild that was asked for has failed.
      if (options.rebuild) throw error;
      recordError(store, messageOf(error));
      return opened;
    }
    if (round === MOST_ROUNDS || sameMark(mark, readMark(store))) return opened;
  }
}

/** Completes drafts so that each sorts after `latest`, unless it brings its own order. */
export function eventsFrom(drafts: Draft[], latest: number): MemoryEvent[] {
  const now = new Date();
  const first = Math.max(now.getTime(), Math.floor(latest) + 1);
  return drafts.map((draft, i) => ({
    session: "",
    turn: "",
    lines: [],
    ...draft,
    occurredAt: draft.occurredAt ?? now.toISOString(),
    order: draft.order ?? first + i,
  }));
}

export interface Appended extends OpenStore {
  /** The paths of the events that were new. */
  written: string[];
}

/** The one way to change memory. `opened` is spent: use the result. */
export async function append(opened: OpenStore, drafts: Draft[], options: SyncOptions = {}): Promise<Appended> {
  const { store, settings } = opened;
  let { state } = opened;
  const before = readMark(store);
  const filed: FiledEvent[] = writeEvents(store, eventsFrom(drafts, state.memory.latest))
    .map((event) => ({ path: eventPath(event), event }));
  const after = readMark(store);
  // If nobody else wrote, the inbox need not be listed.
  const alone = sameMark(state.mark, before) && after.ticks === before.ticks + TICKS_PER_WRITE &&
    after.profile === before.profile;
  if (alone && filed.every((next) => foldsOnTop(state.memory, next))) {
    state = extend(state, after, filed);
  }
  return { ...await sync(store, settings, options, state), written: filed.map(({ path }) => path) };
}
