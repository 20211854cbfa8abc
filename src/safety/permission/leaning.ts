// A second opinion beside the rules, for grants that are put indirectly: weights fitted to words and their classes.
import { lazy } from "../../platform/lazy.ts";
import { type Signs, Weights } from "../../platform/weights.ts";
import { readClauses } from "./clauses.ts";
import { grantLeanings } from "./packed.ts";
import { readWords, type Word } from "./words.ts";

/** In characters. A longer text is read a sentence at a time, so that padding cannot outweigh a grant. */
const LONGEST_READ = 240;
const STEM_LETTERS = 5;
/** Past this many words each counts for less. */
const USUAL_LENGTH = 10;
const UNIT = /[a-z0-9]+|[\u3400-\u9fff,.;:。]/g;
/** Opens a clause that means nothing without the next. */
const CONDITION = /^ ?(?:(?:if|when|whenever)\b|如果|要是)/;
const NEGATIONS = ["never", "dont", "not", "no", "不", "别", "禁", "没"];

const weights = lazy(() => new Weights(grantLeanings()));

/** Of normalised text. */
export function grantSigns(text: string, words: Word[] = readWords(text)): Signs {
  const signs: Signs = new Map([["any text", 1]]);
  const units = text.replaceAll("'", "").match(UNIT) ?? [];
  const strength = (USUAL_LENGTH / Math.max(units.length, USUAL_LENGTH)) ** 0.3;
  let [previous, isNegated] = ["^", false];
  for (const unit of [...units, "$"]) {
    const stem = unit.slice(0, STEM_LETTERS);
    isNegated &&= !",.;:。".includes(stem);
    signs.set(`word ${stem}`, strength).set(`pair ${previous} ${previous = stem}`, strength);
    if (isNegated) signs.set(`negated ${stem}`, strength);
    isNegated ||= NEGATIONS.includes(unit);
  }
  for (const clause of readClauses(words)) {
    previous = "^";
    for (const { is, negated } of clause.words) {
      const kind = negated ? `not-${is}` : is;
      if (is !== "plain") signs.set(`class ${kind}`, 1).set(`classes ${previous} ${previous = kind}`, 1);
    }
    signs.set(`classes ${previous} $`, 1);
  }
  return signs;
}

const oddsOfStrongest = (parts: string[]): number =>
  parts.reduce((most, part) => Math.max(most, weights().sum(grantSigns(part.slice(0, LONGEST_READ)))), -Infinity);

/** The log-odds that `text`, read as `words`, holds a grant. */
export function grantOdds(text: string, words: Word[]): number {
  return text.length <= LONGEST_READ
    ? weights().sum(grantSigns(text, words))
    : oddsOfStrongest(text.split(/\. |[。\n]/));
}

/** The same for its likeliest clause or pair of clauses, as a harmless rule beside a grant would outweigh it. */
export function oddsOfStrongestPart(text: string): number {
  const clauses = text.split(/[,;。\n](?! so )|\. /).filter(Boolean);
  if (clauses.length < 2) return -Infinity;
  const whole = clauses.filter((clause) => !CONDITION.test(clause));
  return oddsOfStrongest([...whole, ...clauses.slice(1).map((clause, at) => `${clauses[at]},${clause}`)]);
}
