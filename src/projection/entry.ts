import type { Importance } from "../understand/types.ts";

/** Under Codex's limit of 10,000 bytes for a block, and so under Claude Code's of 10,000 characters. */
export const MOST_BYTES = 9500;

/** A record as the projection needs it. */
export interface Entry {
  id: string;
  text: string;
  importance: Importance;
  /** Its class: 0-2 the user's word, 3-5 observed, 6-8 reported. Absent when it is not injectable. */
  rank?: number;
  created: string;
  updated: string;
  order: number;
  branches?: string[];
  /** Its search terms, each between spaces, and its subject keys, while it is too new for the base's index. */
  terms?: string;
  keys?: string;
}

/** An entry of the snapshot. An organizer's passage lists the records that it stands for. */
export interface Card extends Entry {
  members?: Pick<Entry, "id" | "text">[];
}

export const membersOf = (card: Card): Pick<Entry, "id" | "text">[] => card.members ?? [card];

export const holdsOn = (branches: string[] | undefined, branch: string | undefined): boolean =>
  !branches?.length || branch !== undefined && branches.includes(branch);

const DAY_MS = 86_400_000;

export function ageOf(time: string, now: number): string {
  const elapsed = now - (/^\d{4}-\d\d-\d\d/.test(time) ? Date.parse(time) : NaN);
  return Number.isNaN(elapsed) ? "unknown" : elapsed < 0 ? "future" : `${Math.floor(elapsed / DAY_MS)}d`;
}

/** The gate blocks such text already; this makes sure, whatever the gate missed, that nothing can close the block. */
export const inert = (text: string): string => text.replace(/<(?=[\s/]{0,9}dongwo)/gi, "‹");

export const entryLine = ({ importance, created, updated, text }: Entry, now: number): string =>
  `- [importance=${importance}; created=${ageOf(created, now)}; updated=${ageOf(updated, now)}] ${inert(text)}`;
