// Every record's status as a string of letters, in which a regular expression finds runs far faster than a loop in a
// process that has only just started.
import type { Memory } from "../records/memory.ts";
import { isInjectable, type Status, STATUSES, type StoredRecord, type StoredStatus } from "../records/record.ts";

const SHOWN: Status[] = [...STATUSES, "archived"];
const LETTERS = "abcdefghij";

/** Neighbouring records with one status. */
export interface Run {
  status: Status;
  start: number;
  count: number;
  /** They differ from the base. */
  changed: boolean;
}

export const statusLetter = (status: StoredStatus, withinCapacity: boolean): string =>
  LETTERS[SHOWN.indexOf(!withinCapacity && isInjectable({ status }) ? "archived" : status)];

/** `stored` has the base's letters, none within capacity. */
export function runsOf(memory: Memory, stored: string, kept: Set<StoredRecord>): Run[] {
  const letters = stored.split("");
  for (const { position, status } of kept) letters[position] = statusLetter(status, true);
  for (const record of memory.changed) {
    letters[record.position] = statusLetter(record.status, kept.has(record)).toUpperCase();
  }
  let start = 0;
  return (letters.join("").match(/(.)\1*/g) ?? []).map(({ 0: letter, length: count }) => {
    const status = SHOWN[LETTERS.indexOf(letter.toLowerCase())];
    return { status, start: (start += count) - count, count, changed: letter < "a" };
  });
}
