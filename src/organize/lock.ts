import process from "node:process";
import { createFile, readCache, remove, replaceFile } from "../platform/files.ts";
import { errorCode } from "../platform/runtime.ts";
import type { Store } from "../store/layout.ts";
import { isAhead } from "./schedule.ts";
import { lockFile } from "./status.ts";

interface Lock {
  pid: number;
  expires: number;
}

function isHeld(lock: Lock | undefined): boolean {
  if (!lock || !isAhead(lock.expires, Date.now())) return false;
  try {
    return process.kill(lock.pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** Returns the function that releases the store's lock, or undefined while another organizer holds it. */
export function takeLock(store: Store, forMs: number): (() => void) | undefined {
  const path = lockFile(store);
  const mine = JSON.stringify({ pid: process.pid, expires: Date.now() + forMs } satisfies Lock);
  const current = (): string | undefined => JSON.stringify(readCache(path));
  if (!createFile(store.scratch, path, mine)) {
    const stale = readCache<Lock>(path);
    if (isHeld(stale)) return;
    // Of several that find it stale, only the one that creates this file takes it over.
    const claim = `${store.scratch}/${Date.now() - Date.now() % 60_000}-${Number(stale?.pid)}.claim`;
    if (!createFile(store.scratch, claim, "")) return;
    const unchanged = current() === JSON.stringify(stale);
    if (unchanged) replaceFile(store.scratch, path, mine);
    remove(claim);
    if (!unchanged) return;
  }
  return () => void (current() === mine && remove(path));
}
