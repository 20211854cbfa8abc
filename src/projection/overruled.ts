import { readState } from "../cache/state.ts";
import { hashNumber } from "../platform/hash.ts";
import { Ledger } from "../records/ledger.ts";
import { Memory } from "../records/memory.ts";
import { isInjectable } from "../records/record.ts";
import { isUsers, neighboursOf } from "../records/rivals.ts";
import { holdsOn, membersOf } from "./entry.ts";
import type { Part } from "./view.ts";

export interface Overruling {
  /** The records that give way. */
  ids: string[];
  /** The personal records' subject keys, hashed so that no purged word stays in a project, and the records they met. */
  keys: number[];
  rivals: string[];
}

/** Where both stores speak, the personal record gives way, unless the project's is not the user's word. */
export function findOverruled(project: Part, personal: Part, branch: string | undefined): Overruling {
  const found: Overruling = { ids: [], keys: [], rivals: [] };
  const ledger = new Ledger(readState(project.store)?.memory ?? new Memory());
  for (const card of personal.head.cards) {
    for (const { id, text } of membersOf(card)) {
      const { same, replaced, tied } = neighboursOf(ledger, text);
      const rivals = [...same ? [same] : [], ...replaced, ...tied]
        .filter((record) => isInjectable(record) && holdsOn(record.branches, branch));
      const rivalIds = rivals.map((record) => record.id);
      found.keys.push(...ledger.subject(text).keys.map(hashNumber));
      found.rivals.push(...rivalIds);
      if (rivals.length) found.ids.push(...rivals.some(isUsers) || card.rank! >= 3 ? [id] : rivalIds);
    }
  }
  return found;
}
