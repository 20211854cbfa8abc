import { exists, writeFile } from "../platform/files.ts";
import { runtime } from "../platform/runtime.ts";
import { listEvents } from "./inbox.ts";
import { prepareStore, type Store } from "./layout.ts";
import { tick } from "./mark.ts";
import { restoreEvent, sparedFiles, spareInbox } from "./spare.ts";

export interface Restorable {
  events: string[];
  /** Pairs of a missing file and its spare. */
  files: [string, string][];
}

/** What the spare copy holds and the store lacks. */
export function findRestorable(store: Store): Restorable {
  const spare = spareInbox(store);
  const present = new Set(listEvents(store.inbox));
  return {
    events: spare ? listEvents(spare).filter((path) => !present.has(path)) : [],
    files: sparedFiles(store).filter(([original, copy]) => !exists(original) && exists(copy)),
  };
}

export function restore(store: Store, { events, files }: Restorable): void {
  prepareStore(store);
  for (const path of events) restoreEvent(store, path);
  for (const [original, copy] of files) writeFile(original, runtime.read(copy));
  if (events.length) tick(store);
}
