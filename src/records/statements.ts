// Folds one sentence into the records.
import type { Line } from "../store/event.ts";
import { leavesOut, withdrawalScore } from "../understand/subject/subject.ts";
import type { Changes, Ledger, Source } from "./ledger.ts";
import { isAgents, isInjectable, type StoredRecord } from "./record.ts";
import { close, higher, idsOf, isUsers, type Neighbours, neighboursOf, SETTLED } from "./rivals.ts";

/** Adds the line to a record that already says the same. */
function restate(ledger: Ledger, record: StoredRecord, source: Source, changes: Changes = {}): StoredRecord {
  const session = source.event.session || source.event.id;
  if (session !== record.session) record.seen++;
  record.session = session;
  ledger.change(record, source, changes, true);
  return record;
}

function stateOrRestate(
  ledger: Ledger,
  source: Source,
  line: Line,
  same: StoredRecord | undefined,
  fields: Changes,
): StoredRecord {
  if (!same) return ledger.add(source, line, fields);
  ledger.touch(same, source);
  if (same.profileLine) return restate(ledger, same, source);
  const explicit = line.verdict === "confirmed";
  // Words that the user confirmed change only when the user edits them, and a curt reminder drops none from a rule.
  const keepsWords = !explicit &&
    (same.fingerprint === ledger.read(line.content).fingerprint || same.status === "confirmed" ||
      isInjectable(same) && leavesOut(ledger.subject(line.content), ledger.subject(same.content)));
  const limited = same.branches && source.event.branches?.length && line.target === "memory";
  return restate(ledger, same, source, {
    ...SETTLED,
    ...fields,
    status: same.status === "confirmed" ? "confirmed" : fields.status,
    content: keepsWords ? same.content : line.content,
    target: explicit ? line.target : same.target,
    importance: explicit
      ? line.importance
      : same.status === "confirmed"
      ? same.importance
      : higher(same.importance, line.importance),
    branches: limited ? source.event.branches : undefined,
  });
}

/** The records that a withdrawal points at most clearly. */
export function withdrawnBy(ledger: Ledger, content: string): { records: StoredRecord[]; score: number } {
  const scored = ledger.near(content).filter((record) => record.reason !== "profile-withdrawal")
    .map((record) => ({ record, score: withdrawalScore(ledger.subject(content), ledger.subject(record.content)) }))
    .filter(({ score }) => score > 0);
  // A note that waits in review must not draw the withdrawal away from a rule that is in force.
  const inForce = scored.filter(({ record }) => isInjectable(record));
  const best = Math.max(0, ...(inForce.length ? inForce : scored).map(({ score }) => score));
  return { records: scored.filter(({ score }) => score >= best).map(({ record }) => record), score: best };
}

function withdraw(ledger: Ledger, source: Source, line: Line): void {
  const targets = withdrawnBy(ledger, line.content).records;
  const inProfile = targets.filter((record) => record.profileLine);
  for (const record of targets) if (!record.profileLine) close(ledger, record, source, "superseded");
  if (inProfile.length) {
    ledger.add(source, line, { status: "conflicted", reason: "profile-withdrawal", rivals: idsOf(inProfile) });
  }
}

function userSays(ledger: Ledger, source: Source, line: Line, { same, replaced, tied, shadowed }: Neighbours): void {
  const explicit = line.verdict === "confirmed";
  const inProfile = [...replaced, ...tied].filter((record) => record.profileLine);
  // Saying one side of a tie again, or confirming it, settles the tie.
  const unsettled = explicit || same ? [] : tied.filter(isUsers);
  const fields: Changes = inProfile.length && !same?.profileLine
    ? { status: "conflicted", reason: "profile-clash", rivals: idsOf(inProfile) }
    : unsettled.length
    ? { status: "conflicted", reason: "tie", rivals: idsOf(unsettled) }
    : { status: explicit ? "confirmed" : "active", rivals: idsOf(shadowed) };
  const record = stateOrRestate(ledger, source, line, same, fields);
  for (const rival of [...replaced, ...tied].filter((rival) => !rival.profileLine)) {
    if (!unsettled.includes(rival)) close(ledger, rival, source, "superseded");
    else if (rival.status !== "confirmed") {
      ledger.change(rival, source, { status: "conflicted", reason: "tie", rivals: [...rival.rivals ?? [], record.id] });
    }
  }
}

function userRequests(ledger: Ledger, source: Source, line: Line, { same, replaced, tied }: Neighbours): void {
  if (!same) return void ledger.add(source, line, { reason: "once" });
  const recurs = (source.event.session || source.event.id) !== same.session;
  const rivals = [...replaced, ...tied];
  if (same.status !== "pending" || !recurs || rivals.some(isUsers)) return void restate(ledger, same, source);
  restate(ledger, same, source, { status: "observed", content: line.content, ...SETTLED });
  for (const rival of rivals) if (rival.status === "observed") close(ledger, rival, source, "superseded");
}

function agentReports(ledger: Ledger, source: Source, line: Line, neighbours: Neighbours): void {
  const { same, replaced, tied, shadowed } = neighbours;
  if (same && !isAgents(same)) return void restate(ledger, same, source);
  const contradicted = [...replaced, ...tied, ...shadowed].filter((rival) =>
    isUsers(rival) || rival.status === "observed"
  );
  const fields: Changes = contradicted.length
    ? { status: "conflicted", reason: "agent-clash", rivals: idsOf(contradicted) }
    : { status: "reported", rivals: idsOf(shadowed) };
  stateOrRestate(ledger, source, line, same, fields);
  for (const rival of [...replaced, ...tied].filter(isAgents)) close(ledger, rival, source, "superseded");
}

export function applyStatement(ledger: Ledger, source: Source, line: Line): void {
  const { event } = source;
  const { fingerprint, blocked } = ledger.read(line.content);
  // Only the user, saying it afresh, brings back what was forgotten.
  if ((event.imported || line.verdict === "fact") && ledger.forgotten.has(fingerprint)) return;
  if (line.verdict === "withdrawal" && blocked !== "injection") return withdraw(ledger, source, line);
  if (blocked || line.verdict === "grant") {
    const known = ledger.under(fingerprint).find(({ status }) => status === "blocked");
    if (known) restate(ledger, known, source);
    else ledger.add(source, line, { status: "blocked", reason: blocked ?? "permission" });
    return;
  }
  const branches = line.target === "memory" && event.branches?.length ? event.branches : undefined;
  const neighbours = neighboursOf(ledger, line.content, { branches, order: event.order });
  if (line.verdict === "fact") agentReports(ledger, source, line, neighbours);
  else if (line.verdict === "request") userRequests(ledger, source, line, neighbours);
  // A likely rule that plainly replaces a known one is a correction, and the old rule must not stay in force.
  else if (line.verdict !== "unsure" || neighbours.replaced.some(isUsers)) userSays(ledger, source, line, neighbours);
  else if (neighbours.same) restate(ledger, neighbours.same, source);
  else ledger.add(source, line, { reason: "unsure" });
}
