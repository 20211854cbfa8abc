import { byteLength } from "../platform/text.ts";
import type { Settings } from "../store/settings.ts";
import type { Memory } from "./memory.ts";
import { classOf, isInjectable, type StoredRecord } from "./record.ts";

/** The newest few lead their class, so that what was just said is not buried under older, oft-repeated entries. */
export const NEWEST = 5;
const MOST_SEEN = 99;
/** A long record does not shut out shorter ones behind it, but after this many a target counts as full. */
const MOST_MISSES = 8;

export type Capacity = Pick<Settings, "capacity.user" | "capacity.memory">;

export interface Ranking {
  /** The injectable records, most important first. */
  ranked: StoredRecord[];
  /** Those of them within capacity. The rest are archived. */
  kept: Set<StoredRecord>;
  /** Those that were tried before their target was full. */
  reached: Set<StoredRecord>;
}

const byAge = (a: StoredRecord, b: StoredRecord): number => b.order - a.order || a.position - b.position;

/** Of what the user said. */
export const newestOf = (records: StoredRecord[], count: number): StoredRecord[] =>
  records.filter(({ status, profileLine }) => status !== "reported" && !profileLine).sort(byAge).slice(0, count);

export function rankAmong(records: StoredRecord[], capacity: Capacity): Ranking {
  const injectable = records.filter(isInjectable);
  const newest = newestOf(injectable, NEWEST);
  const ranked = injectable.map((record) => {
    const standing = newest.includes(record)
      ? 0
      : record.profileLine
      ? 1
      : 2 + MOST_SEEN - Math.min(record.seen, MOST_SEEN);
    return { record, key: classOf(record) * 1000 + standing };
  }).sort((a, b) => a.key - b.key || byAge(a.record, b.record)).map(({ record }) => record);
  const room = { user: capacity["capacity.user"], memory: capacity["capacity.memory"] };
  const misses = { user: 0, memory: 0 };
  const ranking: Ranking = { ranked, kept: new Set(), reached: new Set() };
  for (const record of ranked) {
    if (misses[record.target] === MOST_MISSES) continue;
    ranking.reached.add(record);
    const bytes = byteLength(record.content);
    if (bytes > room[record.target]) misses[record.target]++;
    else {
      room[record.target] -= bytes;
      ranking.kept.add(record);
    }
  }
  return ranking;
}

export const rank = (memory: Memory, capacity: Capacity): Ranking => rankAmong(memory.records, capacity);
