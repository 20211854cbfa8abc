import { hash } from "../platform/hash.ts";
import { words } from "../platform/text.ts";
import type { Importance, Target } from "../understand/types.ts";

export const STATUSES = [
  "confirmed",
  "active",
  "observed",
  "reported",
  "pending",
  "conflicted",
  "blocked",
  "superseded",
  "forgotten",
] as const;

export type StoredStatus = typeof STATUSES[number];
/** `archived` is never stored: it is worked out from capacity. */
export type Status = StoredStatus | "archived";

/** Why a record waits in review. */
export type Reason =
  | "unsure"
  | "once"
  | "tie"
  | "profile-clash"
  | "profile-withdrawal"
  | "agent-clash"
  | "agent-replace"
  | "agent-forget"
  | "permission"
  | "injection";

/**
 * One event's effect on a record: the event's position, its line (-1 if it has none), and the revision and status
 * afterwards. `own` is 1 when the line states the record, and 0 when it only changed it. A tuple keeps the cache small.
 */
export type Step = [event: number, line: number, revision: number, status: StoredStatus, own: 0 | 1];

export interface StoredRecord {
  id: string;
  /** Its place among the records, which are never removed. */
  position: number;
  content: string;
  fingerprint: string;
  /** Its subject's index keys, separated by spaces. */
  keys: string;
  /** Its search terms, likewise. */
  terms: string;
  topic: string;
  target: Target;
  importance: Importance;
  status: StoredStatus;
  branches?: string[];
  created: string;
  updated: string;
  /** The order of the event that last stated or changed it. */
  order: number;
  revision: number;
  /** How many conversations have stated it, and the last of them. */
  seen: number;
  session: string;
  steps: Step[];
  reason?: Reason;
  /** The records that it clashes with, proposes to change, or hides on its branches. */
  rivals?: string[];
  /** Its line in the profile, if that is where it comes from. */
  profileLine?: number;
}

export interface StoredPassage {
  section: string;
  text: string;
  /** The passage lapses when any of these is no longer the record's revision. */
  cites: { id: string; revision: number }[];
}

export const isInjectable = ({ status }: { status: Status }): boolean =>
  status === "active" || status === "confirmed" || status === "observed" || status === "reported";

export const isInReview = ({ status }: { status: Status }): boolean =>
  status === "pending" || status === "conflicted" || status === "blocked";

export const isOpen = ({ status }: { status: Status }): boolean => status !== "superseded" && status !== "forgotten";

/** What an agent may change without asking. */
export const isAgents = ({ status, reason }: StoredRecord): boolean =>
  status === "reported" || reason?.startsWith("agent-") === true;

/** An agent's request to change or forget the record that is its first rival. */
export const isProposal = ({ reason }: Pick<StoredRecord, "reason">): boolean =>
  reason === "agent-replace" || reason === "agent-forget";

/** The index key under which the proposals about a record are found. */
export const proposalKey = (id: string): string => `>${id}`;

/** Equal for texts that differ only in case, spacing and closing punctuation. */
export const fingerprintOf = (content: string): string =>
  hash(content.toLowerCase().replace(/\s+/g, "").replace(/[.。!！,，;；]{1,9}$/, "")).slice(0, 12);

export const recordId = (eventId: string, content: string): string => hash(eventId, content).slice(0, 10);

export const IMPORTANCE_RANK: Record<Importance, number> = { critical: 0, normal: 1, low: 2 };

/** Lower comes first: the user's word, then observations, then agents' reports, each by importance. */
export const classOf = ({ status, importance }: StoredRecord): number =>
  (status === "reported" ? 6 : status === "observed" ? 3 : 0) + IMPORTANCE_RANK[importance];

/** What the fold finds a record by. */
export const keysOf = ({ id, fingerprint, keys }: StoredRecord): Set<string> =>
  new Set([id, fingerprint, ...words(keys)]);
