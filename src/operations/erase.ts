// What `forget --purge` and `clear` share. They are the only changes that alter events, and leave fingerprints, not text.
import { removeBases } from "../cache/publish.ts";
import { type OpenStore, openStore, stateFile } from "../cache/state.ts";
import { eventsFrom, sync } from "../cache/sync.ts";
import { exists, remove, sweep } from "../platform/files.ts";
import { hash } from "../platform/hash.ts";
import { voidConversations } from "../projection/conversation.ts";
import { fingerprintOf } from "../records/record.ts";
import { eraseFromBlocks } from "../share/erase.ts";
import type { Context } from "../store/context.ts";
import { writeEvents } from "../store/inbox.ts";
import { findRestorable, restore } from "../store/restore.ts";
import { guestStores } from "../store/workspace.ts";
import type { Actor } from "./fields.ts";
import { openStores } from "./records.ts";

/** The stores that hold anything. One that `git clean` removed is first brought back, since its spare has the text. */
export async function openForErasure(context: Context): Promise<OpenStore[]> {
  for (const store of context.workspace.stores.filter(({ inbox }) => !exists(inbox))) {
    const { events } = findRestorable(store);
    if (events.length) restore(store, { events, files: [] });
  }
  return (await openStores(context)).filter(({ store }) => exists(store.memory));
}

/** The stores of other projects that have no setup of their own, and so live in the personal one. */
export function openOtherGuests({ workspace: { project, personal }, settings }: Context): Promise<OpenStore[]> {
  const guests = personal
    ? guestStores(personal).filter(({ home, memory }) => home !== project.home && exists(memory))
    : [];
  return Promise.all(guests.map((store) => openStore(store, settings.of(personal!))));
}

export function writeTombstone({ store, state }: OpenStore, { agent }: Actor, erased: Set<string>): void {
  const draft = { id: `${agent}-${hash(Math.random())}`, agent, erased: [...erased] };
  writeEvents(store, eventsFrom([draft], state.memory.latest));
}

/** Removes erased text from everything that was made from the events. */
export async function eraseTraces(context: Context, stores: OpenStore[], erased: Set<string>): Promise<void> {
  const isErased = (text: string): boolean => erased.has(fingerprintOf(text));

  for (const { store, settings } of stores) {
    remove(stateFile(store));
    removeBases(store);
    sweep(store.scratch, 0);
    await sync(store, settings, { rebuild: true });
  }
  // Last, as until now a hook could still send the old text.
  for (const store of context.workspace.stores) if (exists(store.cache)) voidConversations(store, isErased);
  await eraseFromBlocks(context, isErased);
}
