// Tells in a few system calls, whatever the size of the store, whether a cache is still current.
import { appendFile, listFolder, stampOf } from "../platform/files.ts";
import { runtime } from "../platform/runtime.ts";
import type { Store } from "./layout.ts";

export interface Mark {
  /** Counts writes, since two can fall within one tick of a folder's clock. */
  ticks: number;
  /** Notices events added or deleted by hand. */
  folders: string;
  profile: string;
}

export const inboxFolders = (inbox: string): string[] => listFolder(inbox).filter((name) => name[0] !== ".").sort();

export function readMark(store: Store): Mark {
  return {
    ticks: runtime.stat(`${store.cache}/ticks`)?.size ?? 0,
    folders: inboxFolders(store.inbox).map((name) => `${name}:${stampOf(`${store.inbox}/${name}`)}`).join(" "),
    profile: `${store.profile}:${stampOf(store.profile)}`,
  };
}

export const sameMark = (a: Mark | undefined, b: Mark): boolean =>
  a?.ticks === b.ticks && a.folders === b.folders && a.profile === b.profile;

/** Appends are atomic, so no writer's tick is lost. */
export const tick = (store: Store): void => appendFile(`${store.cache}/ticks`, ".");
