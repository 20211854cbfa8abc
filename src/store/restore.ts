import { exists, writeFile } from "../platform/files.ts";
import { runtime } from "../platform/runtime.ts";
import { listEvents } from "./inbox.ts";
import { prepareStore, type Store } from "./layout.ts";
import { tick } from "./mark.ts";
import { isSpareOf, restoreEvent, sparedFiles, spareInbox } from "./spare.ts";

export interface Restorable {
  events: string[];
  /** Pairs of a missing file and its spare. */
  files: [string, string][];
}

export const earlierProfile = ({ home }: Store): string => `${home}/earlier-profile.md`;

/** What the spare copy holds and the store lacks. */
export function findRestorable(store: Store): Restorable {
  const spare = spareInbox(store);
  const present = new Set(listEvents(store.inbox));
  const files = sparedFiles(store).filter(([, copy]) => exists(copy));
  // A profile written since the store was lost would otherwise overwrite the only copy of the old one.
  const displaced = exists(`${store.memory}/state.md`)
    ? []
    : files.filter(([original, copy]) => original === store.profile && exists(original) && !isSpareOf(original, copy));
  return {
    events: spare ? listEvents(spare).filter((path) => !present.has(path)) : [],
    files: [
      ...files.filter(([original]) => !exists(original)),
      ...displaced.map(([, copy]): [string, string] => [earlierProfile(store), copy]),
    ],
  };
}

export function restore(store: Store, { events, files }: Restorable): void {
  prepareStore(store);
  for (const path of events) restoreEvent(store, path);
  for (const [original, copy] of files) writeFile(original, runtime.read(copy));
  if (events.length) tick(store);
}
