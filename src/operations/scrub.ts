import type { OpenStore } from "../cache/state.ts";
import { remove, replaceFile } from "../platform/files.ts";
import { runtime } from "../platform/runtime.ts";
import type { Memory } from "../records/memory.ts";
import { fingerprintOf, isInjectable, recordId, type Step } from "../records/record.ts";
import type { MemoryEvent, RecordRef } from "../store/event.ts";
import { formatEvent, type ParsedEvent } from "../store/event-file.ts";
import { eventFile, listEvents, readEvent } from "../store/inbox.ts";
import { dropSpare, keepSpare, spareInbox } from "../store/spare.ts";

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
  /** `<path>#<line>` of the lines that acted on an erased record, and of those that state a record which stays in force. */
  touching: Set<string>;
  surviving: Set<string>;
}

function erasureIn({ events, records }: Memory, wordings: string[]): Erasure {
  const fingerprints = new Set(wordings.map(fingerprintOf));
  const { erased = [], others = [] } = Object.groupBy(
    records,
    ({ fingerprint }) => fingerprints.has(fingerprint) ? "erased" : "others",
  );
  const linesOf = (steps: Step[]): Set<string> =>
    new Set(steps.map(([position, line]) => `${events[position]}#${line}`));
  return {
    wordings,
    fingerprints,
    ids: new Set(erased.map(({ id }) => id)),
    touching: linesOf(erased.flatMap(({ steps }) => steps)),
    surviving: linesOf(others.filter(isInjectable).flatMap(({ steps }) => steps.filter((step) => step[4]))),
  };
}

/** The event without the erased text, or undefined if it holds none. */
function without(
  { event, prompt }: ParsedEvent,
  path: string,
  erasure: Erasure,
  superseded: Map<string, RecordRef[]>,
): MemoryEvent | undefined {
  const { edit, article, lines } = event;
  const isErased = ({ id, fingerprint }: RecordRef): boolean =>
    erasure.ids.has(id) || erasure.fingerprints.has(fingerprint);
  // An accepted proposal is now the source of a record of its own.
  const editsErased = edit !== undefined && erasure.ids.has(edit.id) && !erasure.surviving.has(`${path}#0`);
  const gone = lines.map(({ content, verdict }, i) =>
    editsErased || erasure.fingerprints.has(fingerprintOf(content)) ||
    verdict === "withdrawal" && erasure.touching.has(`${path}#${i}`) ||
    Boolean(article?.passages[i].cites.some(isErased))
  );
  if (!gone.includes(true) && !editsErased && !erasure.wordings.some((wording) => prompt?.includes(wording))) return;
  const erasedLines = [...gone.keys().filter((i) => gone[i]), ...editsErased ? [-1] : []];
  const retires = [...event.retires ?? [], ...erasedLines.flatMap((i) => superseded.get(`${path}#${i}`) ?? [])];
  // A record that was edited into the erased words must not fall back to its earlier ones.
  const action = edit?.action === "forget" && !edit.byAgent ? "forget" : "retire";
  return {
    ...event,
    lines: lines.filter((_, i) => !gone[i]),
    edit: editsErased ? { id: edit.id, fingerprint: edit.fingerprint, action } : edit?.byAgent ? undefined : edit,
    article: article && { ...article, passages: article.passages.filter((_, i) => !gone[i]) },
    erased: [
      ...event.erased ?? [],
      ...lines.filter((_, i) => gone[i]).map(({ content }) => recordId(event.id, content)),
    ],
    retires: retires.length ? retires : undefined,
  };
}

function mentions(file: string, texts: string[]): boolean {
  const content = new TextDecoder().decode(runtime.read(file)).toLowerCase();
  return texts.some((text) => content.includes(text));
}

/** Rewrites the events of a store, and of its spare, without `texts`. */
export async function scrub({ store, state }: OpenStore, texts: string[]): Promise<void> {
  const erasure = erasureIn(state.memory, texts);
  const superseded = supersededBy(state.memory);
  const wordings = texts.map((text) => text.toLowerCase());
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
