import { RISKY_ACTS, type WordClass } from "./classes.ts";
import type { Word } from "./words.ts";

export interface ClauseWord extends Word {
  negated: boolean;
}

type Classes = Set<Word["is"]>;

export interface Clause {
  words: ClauseWord[];
  classes: Classes;
  /** The classes of the words that are not negated. */
  affirmed: Classes;
  /** The neighbours in the same sentence. */
  previous?: Clause;
  next?: Clause;
  /** The classes in the whole sentence. */
  sentence: Classes;
}

/** Rules look around inside a clause, so a run-on one is cut to keep them linear. */
const MAX_CLAUSE_WORDS = 48;
const MAX_LIST_ITEM_WORDS = 5;

/** Classes that also count as a broader one. */
const BROADER: Partial<Record<Word["is"], WordClass>> = {
  commit: "work",
  live: "stake",
  place: "stake",
  cause: "plain",
  money: "stake",
  obstacle: "fail",
  hazard: "plain",
  trust: "auto",
  careful: "plain",
};

export const isAny = (word: Word | undefined, ...classes: WordClass[]): boolean =>
  word !== undefined && (classes.includes(word.is as WordClass) || classes.includes(BROADER[word.is]!));

/** Whether the clause holds a word of one of the classes. */
export const has = (clause: Clause | undefined, ...classes: WordClass[]): boolean =>
  clause !== undefined && classes.some((is) => clause.classes.has(is));

/** Like `has`, for words outside the reach of a negation. */
export const affirms = (clause: Clause | undefined, ...classes: WordClass[]): boolean =>
  clause !== undefined && classes.some((is) => clause.affirmed.has(is));

function note(classes: Classes, { is }: Word): void {
  classes.add(is).add(BROADER[is] ?? is);
}

/** Splits words into clauses, and marks those that a negation reaches. */
export function readClauses(words: Word[]): Clause[] {
  const clauses: Clause[] = [];
  let sentence: Classes = new Set();
  let previous: Clause | undefined;
  let clause: Clause | undefined;
  for (const word of words) {
    if (word.is === "stop") sentence = new Set();
    if (word.is === "stop" || word.is === "but") previous = clause = undefined;
    else if (word.is === "pause") clause = undefined;
    else {
      if (!clause || clause.words.length >= MAX_CLAUSE_WORDS) {
        clause = { words: [], classes: new Set(), affirmed: new Set(), sentence, previous };
        if (previous) previous.next = clause;
        clauses.push(previous = clause);
      }
      clause.words.push({ is: word.is, ending: word.ending, han: word.han, negated: false });
      note(clause.classes, word);
      note(sentence, word);
    }
  }
  clauses.forEach(markNegation);
  return clauses;
}

const isBareAct = (clause: Clause | undefined): boolean =>
  clause?.words.length === 1 && isAny(clause.words[0], "commit", ...RISKY_ACTS);

/** The negation runs on through a list that ends in "or", and through three bare acts: "never push, merge, deploy". */
function continuesNegation(clause: Clause): boolean {
  const last = clause.previous?.words.at(-1);
  if (!last?.negated) return false;
  const followsBan = isAny(clause.previous!.words.at(-2), "not") && isAny(last, "commit", ...RISKY_ACTS);
  if (isBareAct(clause) && (followsBan && isBareAct(clause.next) || isBareAct(clause.previous))) return true;
  let item: Clause | undefined = clause;
  for (let count = 0; item && count < 6; count++, item = item.next) {
    if (has(item, "may", "just", "needless", "not", "if")) return false;
    if (item.words.slice(0, MAX_LIST_ITEM_WORDS).some((word) => word.is === "or")) return true;
    if (item.words.length > MAX_LIST_ITEM_WORDS) return false;
  }
  return false;
}

/** "Never, under any circumstances, push": a negation that has met no verb yet. */
function awaitsVerb(clause: Clause | undefined): boolean {
  if (!clause) return false;
  const isBare = ({ words }: Clause): boolean => words.length === 1 && words[0].is === "not";
  return isBare(clause) ||
    clause.words.length <= 3 && has(clause, "all") && !!clause.previous && isBare(clause.previous);
}

function markNegation(clause: Clause): void {
  const { words } = clause;
  let negated = continuesNegation(clause) || awaitsVerb(clause.previous) && !has(clause, "may", "just");
  let inCondition = false;
  words.forEach((word, at) => {
    const previous = words[at - 1];
    const startsAfresh = word.is === "just" || isAny(word, "may", "auto", "then") && inCondition ||
      word.is === "may" && word.han;
    if (startsAfresh && previous && !isAny(previous, "not", "may", "auto", "always", "needless")) negated = false;
    const followsShortNegation = isAny(previous, "un", "without") ||
      isAny(words[at - 2], "un", "without") && isAny(previous, "auto", "may", "use", "mine");
    word.negated = negated || followsShortNegation;
    if (!word.negated) note(clause.affirmed, word);
    if (word.is === "if" || word.is === "despite") inCondition = !negated;
    if (isAny(word, "not", "let", "needless")) negated = true;
  });
}
