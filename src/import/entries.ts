// Turns text that another tool kept, or that a person wrote as a rule, into the contents of records.
import { MOST_CHARACTERS } from "../operations/fields.ts";
import { oneLine } from "../platform/text.ts";
import { blockReason } from "../safety/gate.ts";
import { handsOverSecret, redact } from "../safety/redact.ts";
import type { Findings } from "./importer.ts";

const LONGEST_ENTRY = 20_000;
const BETWEEN_SENTENCES = /(?<=[。！？])(?![”」）])|(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|etc)\.)(?= [A-Z\u4e00-\u9fff])/;
/** Such a sentence means something else, or nothing, without the one before it. */
const LEANS_BACK =
  /^ ?(?:(?:it|its|they|their|this|that|these|those|but|unless|except|otherwise|instead|if so|if not|then|so|only|because|however|there)\b|它|这|那|其|但|不过|除非|否则|然后|所以|因为|此)/i;

function standingAlone(sentences: string[]): string[] {
  const groups: string[] = [];
  for (const sentence of sentences) groups.push((LEANS_BACK.test(sentence) ? groups.pop() ?? "" : "") + sentence);
  return groups;
}

/** Redacted, and without the sentences that hand over a secret. `asProse` makes each sentence a record of its own. */
export function contentsOf(entry: string, findings: Findings, asProse = false): string[] {
  if (entry.length > LONGEST_ENTRY) return findings.unfit++, [];
  const sentences = oneLine(redact(entry)).toWellFormed().split(BETWEEN_SENTENCES);
  const kept = sentences.filter((sentence) => !handsOverSecret(sentence.trim()));
  const whole = kept.join("");
  // What the gate blocks stays whole, so that no harmless-looking part of it gets through.
  const splits = kept.length > 1 && (asProse || whole.length > MOST_CHARACTERS) && !blockReason(whole);
  const parts = (splits ? standingAlone(kept) : [whole]).map(oneLine).filter(Boolean);
  const contents = parts.filter((part) => part.length <= MOST_CHARACTERS);
  if (kept.length < sentences.length || contents.length < parts.length) findings.unfit++;
  return contents;
}
