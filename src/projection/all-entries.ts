import { readState } from "../cache/state.ts";
import { type Entry, membersOf } from "./entry.ts";
import { entryOf } from "./from-records.ts";
import type { Part } from "./view.ts";

/** Every record of a store or, when its state cannot be read, those that its head holds. */
export function allEntries({ store, head }: Part): Entry[] {
  const state = readState(store);
  if (state?.base?.name === head.base) return state.memory.records.map(entryOf);
  return [...head.cards.flatMap((card) => membersOf(card).map((member) => ({ ...card, ...member }))), ...head.recent];
}
