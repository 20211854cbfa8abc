import { isHan } from "../text/fold.ts";
import type { Claim } from "./claim.ts";
import { type Term, Weight } from "./term.ts";
import { tokenize } from "./tokenize.ts";
import { AMOUNT, isContent } from "./token.ts";

const MAX_KEYS = 10;
const MAX_WORD_LENGTH = 64;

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
      if (term.role === "unknown") ranked[4].push(...partsOf(term));
      else if (!term.isValue && term.role === "choice") ranked[4].push(term.families[0].about[0]);
    }
    // Finds a rule among many that are made of the same few words.
    if (subject.length > 1 && claim.kind === "main") ranked[1].push(subject.sort().join("+"));
  }
  const keys: string[] = [];
  for (const rank of ranked) for (const key of rank) if (keys.length < MAX_KEYS && !keys.includes(key)) keys.push(key);
  return keys;
}

/** The pieces by which an unlisted word may be quoted: the words of "test-first", or pairs of Chinese characters. */
export function partsOf({ text, raw }: Term): string[] {
  const start = raw.slice(0, MAX_WORD_LENGTH);
  if (raw.includes("-")) return tokenize(start.replaceAll("-", " ")).filter(isContent).map((token) => token.text);
  if (text.length <= 2 || !isHan(text.charCodeAt(0))) return [text];
  const pairs: string[] = [];
  for (let at = 0; at + 1 < start.length; at++) pairs.push(start.slice(at, at + 2));
  return pairs;
}

function rankOf(term: Term): number {
  if (term.role === "label") return 0;
  if (term.isValue || term.slot) return 1;
  return term.weight > Weight.weak ? 2 : 3;
}
