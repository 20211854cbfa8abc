import type { OpenStore } from "../cache/state.ts";
import { t } from "../language.ts";
import { remove } from "../platform/files.ts";
import { fingerprintOf } from "../records/record.ts";
import { Refusal } from "../refusal.ts";
import type { Context } from "../store/context.ts";
import { eventFile, listEvents, readEvent } from "../store/inbox.ts";
import { spareInbox } from "../store/spare.ts";
import { eraseTraces, openForErasure, openOtherGuests, writeTombstone } from "./erase.ts";
import { type Actor, onlyForUser } from "./fields.ts";

export interface Clearing {
  scope: string;
  folder: string;
  events: number;
  /** Not counting the profile's, which stay. */
  records: number;
}

async function storesIn(context: Context, scope: string): Promise<OpenStore[]> {
  if (!["project", "personal", "all"].includes(scope)) {
    throw new Refusal(t("The scope must be project, personal or all", "scope 应为 project、personal 或 all"));
  }
  const stores = await openForErasure(context);
  return scope === "all"
    ? [...stores, ...await openOtherGuests(context)]
    : stores.filter(({ store }) => store.scope === scope);
}

/** What `clear` would erase. `scope` is `project`, `personal` or `all`. */
export async function previewClear(context: Context, scope: string): Promise<Clearing[]> {
  return (await storesIn(context, scope)).map(({ store, state: { memory } }) => ({
    scope: store.scope,
    folder: store.memory,
    events: memory.events.length,
    records: memory.records.filter(({ profileLine, status }) => !profileLine && status !== "forgotten").length,
  }));
}

export async function clear(context: Context, actor: Actor, scope: string): Promise<void> {
  onlyForUser(actor, "clear");
  for (const opened of await storesIn(context, scope)) {
    const { store, state } = opened;
    const paths = listEvents(store.inbox);
    const erased = new Set(state.memory.forgotten);
    for (const path of paths) {
      const parsed = await readEvent(store.inbox, path).catch(() => undefined);
      for (const { content } of parsed?.event.lines ?? []) erased.add(fingerprintOf(content));
    }
    if (store.spare) remove(spareInbox(store)!);
    // The tombstone comes first, so that a crash cannot leave erased text free to return.
    writeTombstone(opened, actor, erased);
    for (const path of paths) remove(eventFile(store.inbox, path));
    await eraseTraces(context, [opened], erased);
  }
}
