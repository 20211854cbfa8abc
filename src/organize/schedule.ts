// Loaded by the stop hook, so it only reads a few small files.
import { type Head, readHead } from "../cache/head.ts";
import { readCache } from "../platform/files.ts";
import type { Context } from "../store/context.ts";
import type { Store } from "../store/layout.ts";
import type { Settings } from "../store/settings.ts";
import { lockFile, readStatus } from "./status.ts";

const ENOUGH_NOTES = 5;
const LONGEST_WAIT_MS = 30 * 60_000;
const FIRST_PAUSE_MS = 5 * 60_000;
const LONGEST_PAUSE_MS = 24 * 3_600_000;

/** Doubles with each failure in a row, and is never shorter than the server asked for. */
export const pauseAfter = (failures: number, askedMs = 0): number =>
  Math.min(Math.max(FIRST_PAUSE_MS * 2 ** (failures - 1), askedMs), LONGEST_PAUSE_MS);

/** A time further off than any pause was set by a wrong clock. */
export const isAhead = (time: number | undefined, now: number): boolean =>
  time !== undefined && time > now && time - now <= LONGEST_PAUSE_MS;

export function hasWork(store: Store, settings: Settings, head: Head | undefined, now: number): boolean {
  if (!head?.notes.count || head.notes.count < ENOUGH_NOTES && now - head.notes.since < LONGEST_WAIT_MS) return false;
  const { settled, failure } = readStatus(store, settings);
  return settled?.events !== head.events && !isAhead(failure?.retryAt, now);
}

/** Whether the stop hook should start `organize --if-due` in the background. */
export function isDue({ workspace, settings }: Context, now: number): boolean {
  return workspace.stores.some((store) =>
    settings.of(store).organizer !== "none" && hasWork(store, settings.of(store), readHead(store), now) &&
    !isAhead(readCache<{ expires: number }>(lockFile(store))?.expires, now)
  );
}
