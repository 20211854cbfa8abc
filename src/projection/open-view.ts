import { currentHead, readHead, type SyncOptions } from "../cache/head.ts";
import { attempt, readCache, replaceFile } from "../platform/files.ts";
import { messageOf } from "../platform/text.ts";
import type { Store } from "../store/layout.ts";
import type { Settings } from "../store/settings.ts";
import type { Context } from "../store/context.ts";
import { type Part, type View, viewOf } from "./view.ts";

async function partOf(store: Store, settings: Settings, options: SyncOptions): Promise<Part[]> {
  let head;
  try {
    head = await currentHead(store, settings, options);
  } catch (error) {
    if (!options.deadline) throw error;
    (await import("../store/diagnostics.ts")).recordError(store, messageOf(error));
    head = readHead(store);
  }
  return head ? [{ store, head }] : [];
}

async function overruledIn(parts: Part[], branch: string | undefined): Promise<string[]> {
  if (parts.length < 2 || parts.some(({ head }) => !head.cards.length)) return [];
  const { store } = parts[0];
  const path = `${store.cache}/overruled.json`;
  const source = [branch, ...parts.map(({ head }) => `${head.base}:${head.events}`)].join();
  const cached = readCache<{ source: string; ids: string[] }>(path);
  if (cached?.source === source) return cached.ids;
  const ids = (await import("./overruled.ts")).findOverruled(parts[0], parts[1], branch);
  attempt(() => replaceFile(store.scratch, path, JSON.stringify({ source, ids })));
  return ids;
}

/** With a deadline, a store that cannot be brought up to date gives its last good memory. */
export async function openView({ workspace, settings }: Context, options: SyncOptions = {}): Promise<View> {
  const parts: Part[] = [];
  for (const store of workspace.stores) {
    parts.push(...await partOf(store, settings.of(store), options));
  }
  return viewOf(parts, workspace.branch, await overruledIn(parts, workspace.branch));
}
