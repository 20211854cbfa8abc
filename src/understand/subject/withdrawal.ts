import type { Claim } from "./claim.ts";
import { has } from "./difference.ts";
import { partsOf } from "./keys.ts";
import { isSpoken, type Term } from "./term.ts";
import { shareFamily } from "./token.ts";

/** Concepts that, like the `revoking` words, belong to the act of taking back and not to the rule. */
const ABOUT_THE_ACT = ["delete", "old", "before", "not", "rul", "preferenc", "规则", "要求", "规矩"];
/** Words of the same kind whose concepts ("reply", "http") can also be what a rule is about. */
const ABOUT_SAYING = ["say", "request", "说", "讲"];

/** How much a match on a word tells. */
const Mark = { faint: 0.5, family: 1, broad: 1.5, plain: 2, exact: 3 } as const;

/** In words and families. A longer record shares a word with many withdrawals. */
const SHORT_RECORD = 4;

/** How well the claims of a withdrawal point at those of a record; 0 when they do not. */
export function pointingScore(withdrawal: Claim[], record: Claim[]): number {
  // "I no longer use npm" leaves "use pnpm instead of npm" alone.
  const givesUpTool = withdrawal.every((claim) =>
    claim.stance === "dont" && claim.act === "use" && claim.terms.every(isPointer)
  );
  const terms = record.flatMap((claim) => givesUpTool && claim.stance === "dont" ? [] : claim.terms);
  const offered = marksOfRecord(terms);
  let best = 0;
  for (const claim of withdrawal) {
    const pointers = claim.terms.filter(isPointer);
    if (pointers.some((term) => !offered.has(term.text) && namesAnother(term, terms))) continue;
    const isQuotedWhole = terms.filter(isPointer).every((term) => has(claim, term.text));
    best = Math.max(best, match(pointers, offered, isQuotedWhole));
  }
  return best;
}

/** The matched words must outweigh the others. A tie will do against mere chatter, or when all the record is named. */
function match(pointers: Term[], offered: Map<string, number>, isQuotedWhole: boolean): number {
  const seen = new Set<string>();
  let matched = 0;
  let missed = 0;
  let missesListedWord = false;
  for (const term of pointers) {
    for (const [word, weight] of offered.has(term.text) ? [[term.text, weightOf(term)] as const] : marksOf(term)) {
      if (seen.has(word)) continue;
      seen.add(word);
      if (offered.has(word)) matched += Math.min(weight, offered.get(word)!);
      else {
        missed += weight;
        missesListedWord ||= term.role !== "unknown";
      }
    }
  }
  // "The time estimate rule" is not "run one command at a time".
  const isByChance = [...seen].filter((word) => offered.has(word)).length === 1 && offered.size > SHORT_RECORD;
  if (isByChance && missed >= Mark.broad) return 0;
  if (matched < Mark.family || matched < missed || (matched === missed && missesListedWord && !isQuotedWhole)) return 0;
  // One broad word ("the test rule") goes to the record that is most about it.
  return matched === Mark.broad ? matched + 0.25 / offered.size : matched;
}

function isPointer(term: Term): boolean {
  const { role, text, raw } = term;
  return isSpoken(term) && role !== "revoking" && !ABOUT_THE_ACT.includes(text) && !ABOUT_SAYING.includes(raw);
}

function marksOfRecord(terms: Term[]): Map<string, number> {
  const marks = new Map<string, number>();
  for (const term of terms) {
    if (!term.isValue) continue;
    for (const { about, opposites } of term.families) {
      for (const word of [about[0], ...opposites ?? []]) marks.set(word, Mark.family);
    }
  }
  for (const term of terms) for (const [word, weight] of marksOf(term)) marks.set(word, weight);
  for (const term of terms) marks.set(term.text, weightOf(term));
  return marks;
}

/** An unlisted word may be quoted only in part, so it is matched piece by piece. */
function marksOf(term: Term): [string, number][] {
  if (term.role !== "unknown") return [[term.text, weightOf(term)]];
  const parts = partsOf(term);
  return parts.map((part) => [part, parts.length > 1 ? Mark.broad : weightOf(term)]);
}

function weightOf(term: Term): number {
  const { role, text, families } = term;
  if (role === "weak") return Mark.faint;
  if (role === "scope" || families.some(({ kind, about }) => kind === "loose" && about[0] === "language")) {
    return Mark.broad;
  }
  if (role === "unknown") {
    return text.length === 1 ? Mark.family : Math.max(Mark.plain, partsOf(term).length * Mark.broad);
  }
  return role === "label" || role === "choice" || role === "number" ? Mark.exact : Mark.plain;
}

/** "The rule about service-12" is not one about service-13, nor "tabs in Go" one about Python. */
function namesAnother(term: Term, record: Term[]): boolean {
  if (term.role === "label") return true;
  return term.role === "choice" &&
    record.some((other) => shareFamily(other, term));
}
