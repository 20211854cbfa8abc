import type { Passage } from "../records/passages.ts";
import { classOf, isInjectable, type StoredRecord } from "../records/record.ts";
import type { Card, Entry } from "./entry.ts";

export function entryOf(record: StoredRecord): Entry {
  const { id, content, importance, created, updated, order, branches } = record;
  const rank = isInjectable(record) ? classOf(record) : undefined;
  return { id, text: content, importance, rank, created, updated, order, branches };
}

export function cardOf({ text, records }: Passage): Card {
  if (records.length === 1 && records[0].content === text) return entryOf(records[0]);
  const newest = records.reduce((a, b) => b.order > a.order ? b : a);
  const members = records.map(({ id, content }) => ({ id, text: content }));
  return { ...entryOf(records[0]), text, updated: newest.updated, order: newest.order, members };
}
