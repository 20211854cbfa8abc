import type { Claim } from "./claim.ts";
import { AMOUNT, type Term, Weight } from "./term.ts";
import { isHan } from "./token.ts";

const MAX_KEYS = 10;

/** Index keys, the most telling first. Statements that bear on one another share at least one. */
export function keysOf(claims: Claim[]): string[] {
  const ranked: string[][] = [[], [], [], [], []];
  for (const claim of claims) {
    const subject: string[] = [];
    for (const term of claim.terms) {
      if (term.text === "before" || term.text === "after") continue;
      ranked[claim.kind === "remark" ? 3 : rankOf(term)].push(term.text);
      if (term.isValue) {
        for (const family of term.families) if (family !== AMOUNT) ranked[1].push(family.about[0]);
      } else if (term.weight > Weight.weak && !term.slot) subject.push(term.text);
      if (term.role === "unknown" && term.text.length > 2) {
        for (const pair of pairsOf(term.text)) ranked[4].push(pair);
      }
    }
    // Finds a rule among many that are made of the same few words.
    if (subject.length > 1 && claim.kind === "main") ranked[1].push(subject.sort().join("+"));
  }
  return [...new Set(ranked.flat())].slice(0, MAX_KEYS);
}

/** The overlapping pairs of characters in a Chinese word; any other word as it is. */
export function pairsOf(word: string): string[] {
  if (word.length <= 2 || !isHan(word.charCodeAt(0)) || word.includes("#")) return [word];
  return Array.from({ length: word.length - 1 }, (_, i) => word.slice(i, i + 2));
}

function rankOf(term: Term): number {
  if (term.role === "label") return 0;
  if (term.isValue || term.slot) return 1;
  return term.weight > Weight.weak ? 2 : 3;
}
