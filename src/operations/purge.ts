import type { OpenStore } from "../cache/state.ts";
import { exists, remove, replaceFile } from "../platform/files.ts";
import { runtime } from "../platform/runtime.ts";
import type { Memory } from "../records/memory.ts";
import { fingerprintOf } from "../records/record.ts";
import type { Context } from "../store/context.ts";
import type { MemoryEvent, RecordRef } from "../store/event.ts";
import { formatEvent, type ParsedEvent } from "../store/event-file.ts";
import { eventFile, listEvents, readEvent } from "../store/inbox.ts";
import { dropSpare, keepSpare, spareInbox } from "../store/spare.ts";
import { eraseTraces, writeTombstone } from "./erase.ts";
import { type Actor, onlyForUser } from "./fields.ts";
import { locateAll, type Located, openStores, type RecordView, viewOfRecord } from "./records.ts";
import { type Reference, refuseProfile, resolve } from "./reference.ts";

/** Every wording that the record has had. */
async function wordingsOf({ opened: { store, state }, record }: Located): Promise<string[]> {
  const wordings = new Set([record.content]);
  for (const [position, line, , , own] of record.steps) {
    const parsed = own ? await readEvent(store.inbox, state.memory.events[position]).catch(() => undefined) : undefined;
    if (parsed?.event.lines[line]) wordings.add(parsed.event.lines[line].content);
  }
  return [...wordings];
}

/** What each event superseded, by `<path>#<line>`, so that erasing the line revives nothing. */
function supersededBy({ events, records }: Memory): Map<string, RecordRef[]> {
  const found = new Map<string, RecordRef[]>();
  for (const { id, fingerprint, steps } of records) {
    for (const [position, line, , status, own] of steps) {
      if (own || status !== "superseded" && status !== "forgotten") continue;
      const key = `${events[position]}#${line}`;
      found.set(key, [...found.get(key) ?? [], { id, fingerprint }]);
    }
  }
  return found;
}

interface Erasure {
  wordings: string[];
  fingerprints: Set<string>;
  ids: Set<string>;
  /** `<path>#<line>` of withdrawals that name an erased record. */
  lines: Set<string>;
}

/** The event without the erased text, or undefined if it holds none. */
function without(
  { event, prompt }: ParsedEvent,
  path: string,
  erasure: Erasure,
  superseded: Map<string, RecordRef[]>,
): MemoryEvent | undefined {
  const editsErased = event.edit && erasure.ids.has(event.edit.id);
  const gone = event.lines.map(({ content }, i) =>
    Boolean(editsErased) || erasure.fingerprints.has(fingerprintOf(content)) ||
    event.lines[i].verdict === "withdrawal" && erasure.lines.has(`${path}#${i}`) ||
    Boolean(
      event.article?.passages[i].cites.some(({ id, fingerprint }) =>
        erasure.ids.has(id) || erasure.fingerprints.has(fingerprint)
      ),
    )
  );
  const inPrompt = erasure.wordings.some((wording) => prompt?.includes(wording));
  if (!gone.includes(true) && !inPrompt && !editsErased) return;
  const erasedLines = [...gone.keys().filter((i) => gone[i]), ...editsErased ? [-1] : []];
  const retires = [...event.retires ?? [], ...erasedLines.flatMap((i) => superseded.get(`${path}#${i}`) ?? [])];
  return {
    ...event,
    lines: event.lines.filter((_, i) => !gone[i]),
    // Another record that was edited into these words goes with them.
    edit: event.edit && gone[0] ? { ...event.edit, action: "forget" } : event.edit,
    article: event.article && { ...event.article, passages: event.article.passages.filter((_, i) => !gone[i]) },
    retires: retires.length ? retires : undefined,
  };
}

function mentions(file: string, texts: string[]): boolean {
  const content = new TextDecoder().decode(runtime.read(file)).toLowerCase();
  return texts.some((text) => content.includes(text));
}

async function scrub({ store, state }: OpenStore, erasure: Erasure): Promise<void> {
  const superseded = supersededBy(state.memory);
  const wordings = erasure.wordings.map((wording) => wording.toLowerCase());
  const present = new Set(listEvents(store.inbox));
  for (const inbox of [store.inbox, spareInbox(store)].filter((inbox) => inbox !== undefined)) {
    for (const path of inbox === store.inbox ? present : listEvents(inbox).filter((path) => !present.has(path))) {
      const file = eventFile(inbox, path);
      const parsed = await readEvent(inbox, path).catch(() => undefined);
      const scrubbed = parsed && without(parsed, path, erasure, superseded);
      if (scrubbed) replaceFile(store.scratch, file, formatEvent(scrubbed));
      else if (!parsed && mentions(file, wordings)) remove(file);
      else continue;
      if (inbox !== store.inbox) continue;
      dropSpare(store, path);
      if (scrubbed) keepSpare(store, path);
    }
  }
}

const findPurgeable = (stores: OpenStore[], reference: Reference): Located =>
  refuseProfile(resolve(locateAll(stores), reference, "everything"));

/** What `purge` would erase. */
export async function previewPurge(context: Context, reference: Reference): Promise<RecordView> {
  return viewOfRecord(findPurgeable(await openStores(context), reference));
}

/** Erases a record's text, in all its wordings, from both stores. */
export async function purge(context: Context, actor: Actor, reference: Reference): Promise<void> {
  onlyForUser(actor, "forget --purge");
  const stores = (await openStores(context)).filter(({ store }) => exists(store.memory));
  const wordings = await wordingsOf(findPurgeable(stores, reference));
  const fingerprints = new Set(wordings.map(fingerprintOf));
  for (const opened of stores) {
    const { events, records } = opened.state.memory;
    const twins = records.filter(({ fingerprint }) => fingerprints.has(fingerprint));
    const lines = new Set(twins.flatMap(({ steps }) => steps.map(([position, line]) => `${events[position]}#${line}`)));
    await scrub(opened, { wordings, fingerprints, ids: new Set(twins.map(({ id }) => id)), lines });
    writeTombstone(opened, actor, fingerprints);
  }
  await eraseTraces(context, stores, fingerprints);
}
