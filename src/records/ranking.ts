import { byteLength } from "../platform/text.ts";
import type { Settings } from "../store/settings.ts";
import { IMPORTANCE_RANK, isInjectable, type Memory, type StoredRecord } from "./record.ts";

/** The newest few lead their class, so that what was just said is not buried under older, oft-repeated entries. */
const NEWEST = 5;
const MOST_SEEN = 99;

export interface Ranking {
  /** Every injectable record, most important first. */
  ranked: StoredRecord[];
  /** Those of them within capacity. The rest are archived. */
  kept: Set<StoredRecord>;
}

/** Lower comes first: the user's word, then observations, then agents' reports, each by importance. */
export const classOf = ({ status, importance }: StoredRecord): number =>
  (status === "reported" ? 6 : status === "observed" ? 3 : 0) + IMPORTANCE_RANK[importance];

function newestOf(records: StoredRecord[]): Set<StoredRecord> {
  let newest: StoredRecord[] = [];
  for (let i = records.length - 1; i >= 0; i--) {
    const record = records[i];
    if (record.status === "reported" || record.profileLine) continue;
    if (newest.length === NEWEST && record.order <= newest[NEWEST - 1].order) continue;
    newest = [...newest, record].sort((a, b) => b.order - a.order).slice(0, NEWEST);
  }
  return new Set(newest);
}

export function rank(memory: Memory, capacity: Pick<Settings, "capacity.user" | "capacity.memory">): Ranking {
  const injectable = memory.records.filter(isInjectable);
  const newest = newestOf(injectable);
  const ranked = injectable.map((record) => {
    const standing = newest.has(record) ? 0 : record.profileLine ? 1 : 2 + MOST_SEEN - Math.min(record.seen, MOST_SEEN);
    return { record, key: classOf(record) * 1000 + standing };
  }).sort((a, b) => a.key - b.key || b.record.order - a.record.order).map(({ record }) => record);
  const room = { user: capacity["capacity.user"], memory: capacity["capacity.memory"] };
  const kept = new Set<StoredRecord>();
  for (const record of ranked) {
    // A text never has fewer bytes than characters, which spares measuring most of a large store.
    if (record.content.length > room[record.target]) continue;
    const bytes = byteLength(record.content);
    if (bytes > room[record.target]) continue;
    room[record.target] -= bytes;
    kept.add(record);
  }
  return { ranked, kept };
}
