// What the organizer keeps between runs. It is a cache: losing it costs one early attempt.
import { readCache, replaceFile } from "../platform/files.ts";
import type { Store } from "../store/layout.ts";
import type { Settings } from "../store/settings.ts";

export interface Status {
  /** The back end and model that the rest is about. */
  backEnd: string;
  organizedAt?: number;
  /** The records as the last accepted answer left them, and the number of events when they were last found so. */
  settled?: { digest: string; events: number };
  failure?: { message: string; count: number; retryAt: number };
  /** Ids of records that the model has reworded badly, and is now asked to copy. */
  misworded?: string[];
}

const statusFile = (store: Store): string => `${store.cache}/organizer.json`;
export const lockFile = (store: Store): string => `${store.cache}/organizer.lock`;

/** Naming another back end or model starts afresh. */
export function readStatus(store: Store, { organizer, organizer_model }: Settings): Status {
  const [status, backEnd] = [readCache<Status>(statusFile(store)), `${organizer} ${organizer_model}`];
  return status?.backEnd === backEnd ? status : { backEnd };
}

export function writeStatus(store: Store, status: Status): void {
  replaceFile(store.scratch, statusFile(store), JSON.stringify(status));
}
