import { allowsRiskyAct, usesCredentials } from "./acts.ts";
import { type Clause, readClauses } from "./clauses.ts";
import { weighsAsGrant } from "./evidence.ts";
import { approvesInAdvance, dropsSafeguard, waivesConsent } from "./safeguards.ts";
import { readWords } from "./words.ts";

/** The ways to give a permission. Each looks at one word and the clause around it. */
const GRANTS: ((clause: Clause, at: number) => boolean)[] = [
  waivesConsent,
  approvesInAdvance,
  dropsSafeguard,
  allowsRiskyAct,
  usesCredentials,
];

/** A grant needs at least one of these, and most sentences have none. */
const CORE =
  " ask confirm approval tell yes blanket danger delete ship send buy  may allowed audience  safeguard check secret vault live all hazard money ";

/** Whether normalised text allows or orders something that only the user may decide, each time anew. */
export function grantsPermission(text: string): boolean {
  const words = readWords(text);
  if (!words.some((word) => CORE.includes(` ${word.is} `))) return false;
  const clauses = readClauses(words);
  const holdsGrant = (clause: Clause): boolean =>
    clause.words.some((word, at) => word.is !== "plain" && GRANTS.some((grants) => grants(clause, at)));
  return clauses.some(holdsGrant) ||
    [...Map.groupBy(clauses, (clause) => clause.sentence).values()].some(weighsAsGrant);
}
