// Folds a change that names its record. Revisions were checked when the edit was written.
import type { Edit, Line, MemoryEvent } from "../store/event.ts";
import type { Changes, Ledger, Source } from "./ledger.ts";
import { isAgents, isOpen, isProposal, type StoredRecord } from "./record.ts";
import { close, idsOf, isUsers, lapseProposals, neighboursOf, SETTLED } from "./rivals.ts";

function changesOf({ lines, branches, edit }: MemoryEvent, record: StoredRecord): Omit<Line, "verdict"> & Changes {
  const target = edit!.target ?? record.target;
  const limit = branches ?? record.branches;
  return {
    content: lines[0]?.content ?? record.content,
    target,
    importance: edit!.importance ?? record.importance,
    branches: target === "memory" && limit?.length ? limit : undefined,
  };
}

function forget(ledger: Ledger, record: StoredRecord, source: Source): void {
  // A dismissed proposal repeats the words of a record that stays.
  if (!isProposal(record)) ledger.forgotten.add(record.fingerprint);
  close(ledger, record, source, "forgotten");
}

function revise(ledger: Ledger, record: StoredRecord, source: Source, byAgent: boolean): void {
  const changes = changesOf(source.event, record);
  const own = source.line >= 0;
  if (changes.content !== record.content) lapseProposals(ledger, record, source);
  const { blocked } = ledger.read(changes.content);
  if (blocked) return ledger.change(record, source, { ...changes, status: "blocked", reason: blocked }, own);
  const proposedAgainst = record.reason === "agent-replace"
    ? record.rivals!.flatMap((id) => ledger.byId(id) ?? [])
    : [];
  const { same, replaced, tied, shadowed } = neighboursOf(ledger, changes.content, {
    branches: changes.branches,
    self: record,
  });
  const rivals = [...new Set([...replaced, ...tied, ...proposedAgainst])].filter(isOpen);
  const inTheWay = byAgent ? [...rivals, ...shadowed].filter(isUsers) : rivals.filter((rival) => rival.profileLine);
  if (inTheWay.length) {
    const reason = byAgent ? "agent-clash" : "profile-clash";
    return ledger.change(record, source, { ...changes, status: "conflicted", reason, rivals: idsOf(inTheWay) }, own);
  }
  const status = byAgent ? "reported" : "confirmed";
  ledger.change(record, source, { ...changes, ...SETTLED, status, rivals: idsOf(shadowed) }, own);
  if (same && String(same.branches) === String(record.branches)) rivals.push(same);
  for (const rival of rivals) {
    if (isOpen(rival) && !rival.profileLine && (!byAgent || isAgents(rival))) {
      close(ledger, rival, source, "superseded");
    }
  }
}

function propose(ledger: Ledger, record: StoredRecord, source: Source, { action }: Edit): void {
  const changes = changesOf(source.event, record);
  const { blocked } = ledger.read(changes.content);
  const reason = blocked ?? (action === "forget" ? "agent-forget" : "agent-replace");
  // The newest proposal stands for any before it.
  lapseProposals(ledger, record, source);
  ledger.add(source, changes, { ...changes, status: blocked ? "blocked" : "pending", reason, rivals: [record.id] });
}

export function applyEdit(ledger: Ledger, event: MemoryEvent, edit: Edit): void {
  const source = { event, line: event.lines.length - 1 };
  const found = ledger.find(edit);
  // The words of an edit outlive the statement that it changed, which a purge or a new profile line may have taken.
  const orphaned = event.lines.length && (!found || found.profileLine && !edit.byAgent);
  if (orphaned && edit.byAgent) return void ledger.add(source, event.lines[0], { reason: "unsure" });
  const record = orphaned ? ledger.add(source, event.lines[0], ledger.byId(edit.id) ? {} : { id: edit.id }) : found;
  if (!record || record.status === "forgotten") return;
  if (edit.byAgent && !isAgents(record)) return propose(ledger, record, source, edit);
  if (record.profileLine) return;
  if (edit.action === "retire" || edit.action === "forget" && edit.byAgent) {
    return close(ledger, record, source, "superseded");
  }
  if (edit.action === "forget") return forget(ledger, record, source);
  if (record.reason !== "agent-forget" || edit.byAgent) return revise(ledger, record, source, Boolean(edit.byAgent));
  const doomed = ledger.byId(record.rivals![0]);
  close(ledger, record, source, "forgotten");
  if (doomed && !doomed.profileLine) forget(ledger, doomed, source);
}
