// Decides what a statement does to the records on its subject.
import { relate } from "../understand/subject/subject.ts";
import type { Changes, Ledger, Source } from "./ledger.ts";
import { IMPORTANCE_RANK, isOpen, isProposal, proposalKey, type StoredRecord } from "./record.ts";
import type { Importance } from "../understand/types.ts";

export interface Neighbours {
  same?: StoredRecord;
  replaced: StoredRecord[];
  tied: StoredRecord[];
  /** Contradicted, but only on the statement's own branches. */
  shadowed: StoredRecord[];
}

export const isUsers = ({ status, reason }: StoredRecord): boolean =>
  status === "confirmed" || status === "active" || reason === "tie";

const isGeneralRule = ({ status, branches }: StoredRecord): boolean =>
  !branches && (status === "confirmed" || status === "active");

export const higher = (a: Importance, b: Importance): Importance => IMPORTANCE_RANK[a] < IMPORTANCE_RANK[b] ? a : b;

interface Setting {
  branches?: string[];
  /** The record that is being reworded, if any. */
  self?: StoredRecord;
  /** When it is said. */
  order?: number;
}

export function neighboursOf(ledger: Ledger, content: string, { branches, self, order }: Setting = {}): Neighbours {
  const { subject, fingerprint } = ledger.read(content);
  const found: Neighbours = { replaced: [], tied: [], shadowed: [] };
  // Two rules in force were compared when the later one came, so saying one again needs no second look at the other.
  const twin = branches
    ? undefined
    : ledger.under(fingerprint).find((record) => record !== self && isGeneralRule(record));
  for (const record of ledger.near(content)) {
    if (
      record === self || record.status === "blocked" || isProposal(record) || record.reason === "profile-withdrawal"
    ) continue;
    if (twin && record !== twin && isGeneralRule(record)) continue;
    const relation = record.fingerprint === fingerprint
      ? "same"
      : relate(ledger.subject(record.content), subject, record.order === order);
    if (relation === "unrelated") continue;
    // Whether the statement holds wherever the record does.
    const covers = !branches || Boolean(record.branches?.every((name) => branches.includes(name)));
    if (relation !== "same") {
      if (covers) found[relation === "replaces" ? "replaced" : "tied"].push(record);
      else if (relation === "replaces") found.shadowed.push(record);
    } else if (covers || !record.branches) {
      if (!found.same || isUsers(record) && !isUsers(found.same)) found.same = record;
    }
  }
  return found;
}

export const SETTLED: Changes = { reason: undefined, rivals: undefined };

/** A proposal is about the record as it was, so it ends when that changes. */
export function lapseProposals(ledger: Ledger, { id }: StoredRecord, source: Source): void {
  for (const proposal of ledger.under(proposalKey(id)).filter(isProposal)) {
    ledger.change(proposal, source, { status: "forgotten", ...SETTLED });
  }
}

/** Ends a record. What waited only on it is released: a tied rival stands again, a proposal lapses. */
export function close(ledger: Ledger, record: StoredRecord, source: Source, status: "superseded" | "forgotten"): void {
  const tiedWith = record.reason === "tie" ? record.rivals ?? [] : [];
  ledger.change(record, source, { status, ...SETTLED });
  lapseProposals(ledger, record, source);
  for (const rival of tiedWith.map((id) => ledger.byId(id))) {
    const stillTied = rival?.rivals?.some((id) => isOpen(ledger.byId(id) ?? { status }));
    if (rival?.reason === "tie" && !stillTied) ledger.change(rival, source, { status: "active", ...SETTLED });
  }
}

export const idsOf = (records: StoredRecord[]): string[] | undefined =>
  records.length ? records.map(({ id }) => id) : undefined;
