import type { Head } from "../cache/head.ts";
import { words } from "../platform/text.ts";
import type { Store } from "../store/layout.ts";
import { type Card, type Entry, holdsOn, membersOf } from "./entry.ts";

export interface Part {
  store: Store;
  head: Head;
}

/** The memory as it applies on one branch, from one store or both. */
export interface View {
  /** The project's first. */
  parts: Part[];
  branch?: string;
  /** Records that give way here: to the project's, or to a newer fact on this branch. */
  hidden: Set<string>;
}

export function viewOf(parts: Part[], branch: string | undefined, overruled: string[] = []): View {
  const shadowed = parts.flatMap(({ head }) => head.shadows.filter(([on]) => on === branch).map(([, id]) => id));
  return { parts, branch, hidden: new Set([...overruled, ...shadowed]) };
}

export const applies = (view: View, entry: Entry): boolean =>
  entry.rank !== undefined && holdsOn(entry.branches, view.branch) && !view.hidden.has(entry.id);

export function countOf({ parts, branch, hidden }: View): number {
  const totals = parts.flatMap(({ head }) => Object.entries(head.totals));
  return totals.reduce((sum, [branches, count]) => sum + (holdsOn(words(branches), branch) ? count : 0), -hidden.size);
}

/** Most important first. Within a class the stores take turns, so that neither crowds the other out. */
export function cardsIn(view: View): Card[] {
  const placed = view.parts.flatMap(({ head }) => {
    const taken: number[] = [];
    return head.cards.flatMap((card): Card[] => {
      const members = membersOf(card);
      // A passage that states a hidden record falls back to its other records.
      const whole = members.every(({ id }) => !view.hidden.has(id));
      return whole ? [card] : members.map((member) => ({ ...card, ...member, members: undefined }));
    }).filter((card) => applies(view, card))
      .map((card) => ({ card, place: taken[card.rank!] = (taken[card.rank!] ?? 0) + 1 }));
  });
  return placed.sort((a, b) => a.card.rank! - b.card.rank! || a.place - b.place).map(({ card }) => card);
}
