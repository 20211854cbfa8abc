import type { Relation } from "../types.ts";
import { align } from "./alignment.ts";
import { type Claim, claimsOf } from "./claim.ts";
import { clausesOf } from "./clauses.ts";
import { compare, displaces } from "./displace.ts";
import { keysOf } from "./keys.ts";
import { restates } from "./restate.ts";
import { has } from "./difference.ts";
import { type Term, Weight } from "./term.ts";
import { tokenize } from "./tokenize.ts";
import { pointingScore } from "./withdrawal.ts";

/** What a statement is about and what it says on that. */
export interface Subject {
  /** A few index keys without whitespace. Statements that share none are unrelated. */
  keys: string[];
  claims: Claim[];
  /** The text without case or closing punctuation. */
  wording: string;
}

/** Longer text is no single rule, and is only ever the same as its exact copy. */
const MAX_TOKENS = 120;
const MAX_KEY_LENGTH = 64;

export function subjectOf(content: string): Subject {
  const tokens = tokenize(content);
  const claims: Claim[] = [];
  for (const clause of clausesOf(tokens.slice(0, MAX_TOKENS))) claims.push(...claimsOf(clause));
  inheritScope(claims);
  const keys = keysOf(claims);
  const wording = wordingOf(content);
  if (keys.length === 0 && wording) keys.push(wording.replace(/\s+/g, "_").slice(0, MAX_KEY_LENGTH));
  return { keys, claims: tokens.length > MAX_TOKENS ? [] : claims, wording };
}

/** What the later statement does to the earlier one. Of two made `atOnce`, only wording can show which is meant. */
export function relate(earlier: Subject, later: Subject, atOnce = false): Relation {
  if (earlier.wording === later.wording) return "same";
  let overturned: Claim | undefined;
  let restatesAll = earlier.claims.length > 0;
  for (const old of earlier.claims) {
    if (later.claims.some((fresh) => (fresh.kind !== "remark" || old.kind === "remark") && restates(old, fresh))) {
      continue;
    }
    if (!isDispensable(old, earlier)) restatesAll = false;
    if (old.kind === "remark") continue;
    const ousts = (fresh: Claim): boolean =>
      fresh.kind !== "remark" && displaces(compare(old, fresh, [earlier, later]), atOnce);
    if (later.claims.some(ousts)) overturned ??= old;
    else if (old.kind === "main" && standsAlone(old, earlier)) return "unrelated";
  }
  if (!overturned) return restatesAll ? "same" : "unrelated";
  return atOnce && !showsChange(later) ? "clashes" : "replaces";
}

/** Whether a restatement only drops words that the earlier one has: 用中文 after 都用中文回复我. */
export const leavesOut = (later: Subject, earlier: Subject): boolean =>
  later.claims.length === 1 && later.wording.length < earlier.wording.length &&
  earlier.claims.some((old) => {
    const { shared, lost, added } = align(old, later.claims[0]);
    return shared.length > 0 && lost.length > 0 && !added.length;
  });

/** Whether it has wording such as "now", "switched to" or "instead of". */
export const showsChange = ({ claims }: Subject): boolean =>
  claims.some(({ change, kind }) => change !== "none" || kind === "rejection");

/** How well a withdrawal in plain words points at a record: 0 for not at all, and higher for a better match. */
export function withdrawalScore(withdrawal: Subject, record: Subject): number {
  return pointingScore(withdrawal.claims, record.claims);
}

function wordingOf(content: string): string {
  const text = content.trim().toLowerCase();
  return ".!。！".includes(text.slice(-1)) ? text.slice(0, -1) : text;
}

/** In "in the admin app, use npm, never pnpm" the condition holds for both claims. */
function inheritScope(claims: Claim[]): void {
  const scope = claims[0]?.terms.filter((term) => !term.isCore && !term.isValue && term.weight >= Weight.condition);
  if (!scope?.length || claims[0].kind === "remark") return;
  for (const claim of claims.slice(1)) {
    const hasOwn = claim.terms.some((term) => !term.isCore && !term.isValue && term.weight >= Weight.condition);
    if (!hasOwn && claim.kind !== "remark") claim.terms = claim.terms.concat(scope);
  }
}

/** "Not npm" adds nothing to "use pnpm", and neither does a complaint about npm. */
function isDispensable(claim: Claim, subject: Subject): boolean {
  return (claim.stance === "dont" || claim.kind === "remark") && hasRivalIn(claim, subject);
}

function hasRivalIn(claim: Claim, subject: Subject): boolean {
  return subject.claims.some((other) =>
    other !== claim && other.stance === "do" && other.kind === "main" &&
    other.terms.some((value) => value.isValue && claim.terms.some((term) => term.families[0] === value.families[0]))
  );
}

/** A second rule in the same sentence, which would be lost if the sentence were replaced. */
function standsAlone(claim: Claim, subject: Subject): boolean {
  const isOwn = (term: Term) => !subject.claims.some((other) => other !== claim && has(other, term.text));
  const isRule = (term: Term) => term.isValue || (term.isCore && term.role === "word" && term.weight > Weight.implied);
  // A ban on one word is most often the alternative to the choice beside it: "use zap, never fmt.Println".
  const isWiderBan = claim.stance !== "do" && claim.terms.filter((term) => term.isCore && isOwn(term)).length > 1;
  return (isWiderBan || claim.terms.some((term) => isRule(term) && isOwn(term))) && !isDispensable(claim, subject);
}
