import type { Memory } from "./memory.ts";
import type { StoredRecord } from "./record.ts";
import type { Ranking } from "./ranking.ts";

/** What both the article and the snapshot are made of. */
export interface Passage {
  /** A topic's key, or a title that the organizer chose. */
  section: string;
  text: string;
  /** The most important first. */
  records: StoredRecord[];
}

/** The passages for the records within capacity, most important first. */
export function passagesOf(memory: Memory, { kept }: Ranking): Passage[] {
  const revisions = new Map([...memory.passages.length ? kept : []].map(({ id, revision }) => [id, revision]));
  const organized = new Map<string, Passage>();
  for (const { section, text, cites } of memory.passages) {
    if (!cites.every(({ id, revision }) => revisions.get(id) === revision)) continue;
    const passage = { section, text, records: [] };
    for (const { id } of cites) organized.set(id, passage);
  }
  const passages = new Set<Passage>();
  for (const record of kept) {
    const passage = organized.get(record.id) ?? { section: record.topic, text: record.content, records: [] };
    passage.records.push(record);
    passages.add(passage);
  }
  return [...passages];
}
