import type { OpenStore } from "../cache/state.ts";
import { oneLine } from "../platform/text.ts";
import { fingerprintOf } from "../records/record.ts";
import { Refusal } from "../refusal.ts";
import type { Context } from "../store/context.ts";
import { readEvent } from "../store/inbox.ts";
import { eraseTraces, openForErasure, openOtherGuests, writeTombstone } from "./erase.ts";
import { type Actor, onlyForUser } from "./fields.ts";
import { locateAll, type Located, type RecordView, viewOfRecord } from "./records.ts";
import { type Reference, refuseProfile, resolve } from "./reference.ts";
import { scrub } from "./scrub.ts";

/** Every wording that the record has had. */
async function wordingsOf({ opened: { store, state }, record }: Located): Promise<string[]> {
  const wordings = new Set([record.content]);
  for (const [position, line, , , own] of record.steps) {
    const parsed = own ? await readEvent(store.inbox, state.memory.events[position]).catch(() => undefined) : undefined;
    if (parsed?.event.lines[line]) wordings.add(parsed.event.lines[line].content);
  }
  return [...wordings];
}

/** Text that a record no longer says is still on disk, so it must still find the record. */
async function findPurgeable(stores: OpenStore[], reference: Reference): Promise<Located> {
  const all = locateAll(stores);
  try {
    return refuseProfile(resolve(all, reference, "everything"));
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "no-match") throw error;
    const wanted = oneLine(reference.ref).toLowerCase();
    for (const located of all.filter(({ record }) => !record.profileLine && record.steps.length > 1)) {
      if ((await wordingsOf(located)).some((wording) => wording.toLowerCase().includes(wanted))) return located;
    }
    throw error;
  }
}

/** What `purge` would erase. */
export async function previewPurge(context: Context, reference: Reference): Promise<RecordView> {
  return viewOfRecord(await findPurgeable(await openForErasure(context), reference));
}

/** Erases a record's text, in all its wordings, from both stores. */
export async function purge(context: Context, actor: Actor, reference: Reference): Promise<void> {
  onlyForUser(actor, "forget --purge");
  const stores = await openForErasure(context);
  const located = await findPurgeable(stores, reference);
  const wordings = await wordingsOf(located);
  const fingerprints = new Set(wordings.map(fingerprintOf));
  const guests = located.opened.store.scope === "personal" ? await openOtherGuests(context) : [];
  stores.push(
    ...guests.filter(({ state }) => state.memory.records.some(({ fingerprint }) => fingerprints.has(fingerprint))),
  );
  for (const opened of stores) {
    await scrub(opened, wordings);
    writeTombstone(opened, actor, fingerprints);
  }
  await eraseTraces(context, stores, fingerprints);
}
