import { readState } from "../cache/state.ts";
import { Ledger } from "../records/ledger.ts";
import { isInjectable } from "../records/record.ts";
import { isUsers, neighboursOf } from "../records/rivals.ts";
import { holdsOn, membersOf } from "./entry.ts";
import type { Part } from "./view.ts";

/** The records that give way where both stores speak: the personal one, unless the project's is not the user's word. */
export function findOverruled(project: Part, personal: Part, branch: string | undefined): string[] {
  const state = readState(project.store);
  if (!state) return [];
  const ledger = new Ledger(state.memory);
  return personal.head.cards.flatMap((card) =>
    membersOf(card).flatMap(({ id, text }) => {
      const { same, replaced, tied } = neighboursOf(ledger, text);
      const rivals = [...same ? [same] : [], ...replaced, ...tied]
        .filter((record) => isInjectable(record) && holdsOn(record.branches, branch));
      if (!rivals.length) return [];
      return rivals.some(isUsers) || card.rank! >= 3 ? [id] : rivals.map((record) => record.id);
    })
  );
}
