import { attempt, listFolder, writeFile } from "../platform/files.ts";
import { runtime } from "../platform/runtime.ts";
import type { Store } from "../store/layout.ts";

const folderOf = (store: Store): string => `${store.cache}/fired`;

export const noteFired = (store: Store, agent: string): void =>
  attempt(() => writeFile(`${folderOf(store)}/${agent}`, ""));

/** When each agent's hook last ran, in ms, by agent name. */
export function lastFired(stores: Store[]): Map<string, number> {
  const times = new Map<string, number>();
  // The project's own times win.
  for (const store of stores.toReversed()) {
    for (const agent of listFolder(folderOf(store))) {
      times.set(agent, runtime.stat(`${folderOf(store)}/${agent}`)?.modified ?? 0);
    }
  }
  return times;
}
