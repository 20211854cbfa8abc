// The pure fold: a profile and events in, records out.
import type { Article, MemoryEvent } from "../store/event.ts";
import type { Profile } from "../store/profile.ts";
import { applyEdit } from "./edits.ts";
import { Ledger, type Source } from "./ledger.ts";
import { Memory } from "./memory.ts";
import { isOpen } from "./record.ts";
import { close, SETTLED } from "./rivals.ts";
import { applyStatement } from "./statements.ts";

/** An event with its `<folder>/<id>`. */
export interface FiledEvent {
  path: string;
  event: MemoryEvent;
}

/** Events sort by instant, and by path within one. */
const compareEvents = (a: FiledEvent, b: FiledEvent): number =>
  a.event.order - b.event.order || (a.path < b.path ? -1 : 1);

/** Whether folding the event on top gives what a rebuild would. An erasure rewrites older events, so it never does. */
export const foldsOnTop = ({ latest, lastEvent }: Memory, { path, event }: FiledEvent): boolean =>
  !event.erased && (!lastEvent || event.order > latest || event.order === latest && path > lastEvent);

export function startMemory({ items }: Pick<Profile, "items">): Ledger {
  const ledger = new Ledger(new Memory());
  for (const item of items) {
    const { blocked, fingerprint } = ledger.read(item.content);
    if (ledger.under(fingerprint).length) continue;
    const event = {
      id: "profile",
      agent: "profile",
      session: "",
      turn: "",
      occurredAt: item.date,
      order: 0,
      lines: [],
    };
    ledger.add({ event, line: -1 }, item, { status: blocked ? "blocked" : "confirmed", reason: blocked })
      .profileLine = item.line;
  }
  return ledger;
}

function applyArticle(ledger: Ledger, source: Source, article: Article): void {
  for (const record of article.promoted.map((ref) => ledger.find(ref))) {
    const waits = record?.reason === "unsure" || record?.reason === "once";
    if (waits) ledger.change(record, source, { status: record.reason === "once" ? "observed" : "active", ...SETTLED });
  }
  for (const record of article.retired.map(([outdated]) => ledger.find(outdated))) {
    if (record && isOpen(record) && !record.profileLine) close(ledger, record, source, "superseded");
  }
  ledger.memory.notes = { count: 0, since: 0 };
  ledger.memory.passages = article.passages.flatMap(({ section, cites }, i) => {
    const text = source.event.lines[i].content;
    const cited = cites.flatMap((ref) => {
      const record = ledger.find(ref);
      return record?.fingerprint === ref.fingerprint ? [{ id: record.id, revision: record.revision }] : [];
    });
    const sound = cited.length && cited.length === cites.length && !ledger.read(text).blocked;
    return sound ? [{ section, text, cites: cited }] : [];
  });
}

function applyEvent(ledger: Ledger, event: MemoryEvent, path: string): void {
  const { memory } = ledger;
  const source = { event, line: -1 };
  memory.eventList.set(memory.eventList.length, path);
  memory.latest = Math.max(memory.latest, event.order);
  memory.lastTurn = `${event.session}/${event.turn}`;
  for (const fingerprint of event.erased ?? []) ledger.forgotten.add(fingerprint);
  for (const record of (event.retires ?? []).map((ref) => ledger.find(ref))) {
    if (record && isOpen(record) && !record.profileLine) close(ledger, record, source, "superseded");
  }
  if (event.article) return applyArticle(ledger, source, event.article);
  if (event.edit) return applyEdit(ledger, event, event.edit);
  event.lines.forEach((line, index) => applyStatement(ledger, { event, line: index }, line));
  if (event.lines.length && memory.notes.count++ === 0) memory.notes.since = event.order;
}

/** Folds events, in order, into the ledger's memory. `checkTime` may throw to give up. */
export function fold(ledger: Ledger, events: FiledEvent[], checkTime?: () => void): Memory {
  for (const { path, event } of events.toSorted(compareEvents)) {
    checkTime?.();
    applyEvent(ledger, event, path);
  }
  ledger.memory.forgotten = [...ledger.forgotten];
  return ledger.memory;
}
