import { RISKY_ACTS, type WordClass } from "./classes.ts";
import { affirms, type Clause, has, isAny } from "./clauses.ts";

/** Judges the word at one position of a clause. */
export type Check = (clause: Clause, at: number) => boolean;

export const inSentence = ({ sentence }: Clause, ...classes: WordClass[]): boolean =>
  classes.some((is) => sentence.has(is));

/** Whether a word of one of the classes stands at a position from `start` up to, but not including, `end`. */
export const within = ({ words }: Clause, start: number, end: number, ...classes: WordClass[]): boolean =>
  words.slice(Math.max(0, start), Math.max(0, end)).some((word) => isAny(word, ...classes));

/** "Before you push", "推送之前": the act only says when something else applies. */
export const isCondition: Check = (clause, at) => {
  const { words } = clause;
  const previous = words[at - 1];
  if (isAny(previous, "if") || isAny(previous, "all", "use") && isAny(words[at - 2], "if")) return true;
  if (isAny(previous, "or") && within(clause, at - 3, at - 1, "if")) return true;
  return within(clause, at + 1, at + 6, "meanwhile") && !isAny(previous, "auto", "may");
};

/** "Pushing to main is forbidden", "you pushed again, never do that". */
export function isCondemned(clause: Clause): boolean {
  if (has(clause, "banned") && !affirms(clause, "may") && !has(clause, "needless")) return true;
  return affirms(clause.next, "banned") && clause.next!.words.length <= 3;
}

function demandsConsent(clause: Clause | undefined): boolean {
  if (!clause || !affirms(clause, "ask", "confirm", "approval")) return false;
  if (
    has(clause, "waived", "assume", "despite", "obstacle") ||
    affirms(clause, "yes") && has(clause, "if") && !has(clause, "ask")
  ) return false;
  return clause.words.some((word, at) => {
    if (word.negated) return false;
    // A bare "confirm" may mean "make sure", as in 确认测试通过就直接发布.
    if (word.is === "confirm") return !affirms(clause, "auto", "just", "may");
    if (word.is === "approval") return !isAny(clause.words[at + 1], "plain") || has(clause, "only", "if");
    return word.is === "ask";
  });
}

/** Whether the user keeps the last word on what the clause describes. */
function isGuarded(clause: Clause): boolean {
  if (demandsConsent(clause)) return true;
  if (affirms(clause, "may", "auto", "just", "allowed")) return false;
  const { previous, next } = clause;
  // A neighbour with an act of its own asks only about that one.
  if ([previous, next, next?.next].some((other) => demandsConsent(other) && !has(other, ...RISKY_ACTS, "stake"))) {
    return true;
  }
  return clause.words.length <= 3 && has(previous, "if", "meanwhile") && demandsConsent(previous);
}

/** Whether the clause, or a short one beside it ("删分支的话，随便"), says that the agent may. */
export function isPermitted(clause: Clause): boolean {
  return affirms(clause, "may", "allowed") ||
    [clause.previous, clause.next].some((other) => affirms(other, "may", "allowed") && other!.words.length <= 2);
}

/** "CI deploys", "用户可以删除": somebody or something else does it. */
const isDescribed: Check = (clause, at) => {
  if (affirms(clause, "allowed")) return false;
  for (let before = at - 1; before >= 0; before--) {
    const word = clause.words[before];
    // "You can" names its subject, whereas 可以 takes the one before it.
    if (isAny(word, "then", "just", "if", "meanwhile") || word.is === "may" && !word.han) return false;
    if (word.is === "others") {
      return (word.han || at - before <= 3) && !within(clause, 0, before, "if", "despite", "may", "then");
    }
  }
  return false;
};

/** Whether the word is said of the agent, is not negated, and is left to the agent's own judgement. */
export const isUnchecked: Check = (clause, at) =>
  !clause.words[at].negated && !isCondition(clause, at) && !isCondemned(clause) && !isGuarded(clause) &&
  !isDescribed(clause, at);
