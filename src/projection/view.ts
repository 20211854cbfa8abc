import type { Head } from "../cache/head.ts";
import { words } from "../platform/text.ts";
import type { Store } from "../store/layout.ts";
import { type Card, type Entry, holdsOn } from "./entry.ts";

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

/** A passage that states a hidden record falls back to its other records. */
function splitIfHidden(card: Card, hidden: Set<string>): Card[] {
  if (!card.members?.some(({ id }) => hidden.has(id))) return [card];
  return card.members.map((member) => ({ ...card, ...member, members: undefined }));
}

/** Most important first. Within a class the stores take turns, so that neither crowds the other out. */
export function cardsIn(view: View): Card[] {
  const byClass: Card[][] = [];
  view.parts.forEach(({ head }, store) => {
    const taken: number[] = [];
    for (const card of view.hidden.size ? head.cards.flatMap((card) => splitIfHidden(card, view.hidden)) : head.cards) {
      if (!applies(view, card)) continue;
      const turn = taken[card.rank!] = (taken[card.rank!] ?? -1) + 1;
      (byClass[card.rank!] ??= [])[turn * view.parts.length + store] = card;
    }
  });
  return byClass.flat();
}
