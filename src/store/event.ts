import type { Importance, Target, Verdict } from "../understand/types.ts";

/** One sentence of an event. `confirmed` was given to `remember`. */
export interface Line {
  content: string;
  verdict: Verdict | "confirmed";
  target: Target;
  importance: Importance;
}

/** Names a record by id and, as an import of older evidence can change the id, by the fingerprint of its text. */
export interface RecordRef {
  id: string;
  fingerprint: string;
}

export const refOf = ({ id, fingerprint }: RecordRef): RecordRef => ({ id, fingerprint });

export interface Edit extends RecordRef {
  /** `retire` supersedes without a successor, as when a record moves to the other store. */
  action: "replace" | "confirm" | "forget" | "retire";
  target?: Target;
  importance?: Importance;
  /** Made by an agent, so it only asks when the record is the user's own. */
  byAgent?: boolean;
}

/** An organizer's checked answer. The text of passage `n` is the event's line `n`. */
export interface Article {
  passages: { section: string; cites: RecordRef[] }[];
  promoted: RecordRef[];
  /** Each pair is an outdated record and the newer one that it gives way to. */
  retired: [RecordRef, RecordRef][];
}

export interface MemoryEvent {
  id: string;
  agent: string;
  session: string;
  turn: string;
  /** ISO time with any offset; an import may carry something that is no time at all. */
  occurredAt: string;
  /** The instant to sort by, in ms: `occurredAt`, unless that would put a new event before older ones. */
  order: number;
  /** Statements; for an edit, the new text if any; for an article, the passages. */
  lines: Line[];
  /** Limits the statements or, in an edit, replaces the record's branches. */
  branches?: string[];
  imported?: boolean;
  edit?: Edit;
  article?: Article;
  /** Fingerprints of erased text, which imports and agents may not bring back, or the ids of this event's erased lines. */
  erased?: string[];
  /** What was replaced by this event's erased lines, or by a statement in the other store. */
  retires?: RecordRef[];
}

/** What a writer knows; the inbox adds the order and, unless it is given, the time. */
export type Draft =
  & Pick<MemoryEvent, "id" | "agent">
  & Partial<Omit<MemoryEvent, "id" | "agent">>;

export const EDITS_FOLDER = "edits";

/** `<folder>/<id>`. Edits share one folder, so that two of the same revision collide whoever makes them. */
export const eventPath = ({ id, agent, edit }: Draft): string => `${edit ? EDITS_FOLDER : agent}/${id}`;
