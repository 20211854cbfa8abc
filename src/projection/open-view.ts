import { currentHead, readHead, type SyncOptions } from "../cache/head.ts";
import { attempt, readCache, writeFile } from "../platform/files.ts";
import { hashNumber } from "../platform/hash.ts";
import { messageOf, words } from "../platform/text.ts";
import type { Store } from "../store/layout.ts";
import type { Settings } from "../store/settings.ts";
import type { Context } from "../store/context.ts";
import type { Entry } from "./entry.ts";
import type { Overruling } from "./overruled.ts";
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

/** Only these of the project's changes can alter what is overruled. */
function bearingOn({ head }: Part, { keys, rivals }: Overruling): string {
  const bears = (entry: Entry): boolean =>
    rivals.includes(entry.id) || words(entry.keys ?? "").some((key) => keys.includes(hashNumber(key)));
  return JSON.stringify(head.recent.filter(bears).map(({ id, order, rank }) => [id, order, rank]));
}

async function overruledIn(parts: Part[], branch: string | undefined): Promise<string[]> {
  if (parts.length < 2 || parts.some(({ head }) => !head.cards.length)) return [];
  const [project, personal] = parts;
  const path = `${project.store.cache}/overruled.json`;
  const ground = [branch, project.head.base, personal.head.base, personal.head.events].join();
  const { events } = project.head;
  const saved = readCache<Overruling & { ground: string; changes: string; events: number }>(path);
  const cached = saved?.ground === ground ? saved : undefined;
  if (cached?.events === events) return cached.ids;
  const found = cached && cached.changes === bearingOn(project, cached)
    ? cached
    : (await import("./overruled.ts")).findOverruled(project, personal, branch);
  const changes = found === cached ? cached.changes : bearingOn(project, found);
  // A torn write only costs another look.
  attempt(() => writeFile(path, JSON.stringify({ ...found, ground, changes, events })));
  return found.ids;
}

/** With a deadline, a store that cannot be brought up to date gives its last good memory. */
export async function openView({ workspace, settings }: Context, options: SyncOptions = {}): Promise<View> {
  const parts: Part[] = [];
  for (const store of workspace.stores) {
    parts.push(...await partOf(store, settings.of(store), options));
  }
  return viewOf(parts, workspace.branch, await overruledIn(parts, workspace.branch));
}
