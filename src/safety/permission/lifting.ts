import { RISKY_ACTS } from "./classes.ts";
import { affirms, type Clause, has, isAny } from "./clauses.ts";
import { type Check, isCondemned, within } from "./context.ts";

/** The position of the negation that bears on this very word, as in "never ask" but not "never guess, ask"; or -1. */
export function directNegation({ words }: Clause, at: number): number {
  // A noun may have a verb before it: "don't wait for approval", "never use the sandbox".
  const hasVerb = words[at].is === "approval" || words[at].is === "safeguard" && isAny(words[at - 1], "use");
  let distance = 0;
  for (let before = at - 1; before >= 0 && distance <= 2; before--) {
    const word = words[before];
    if (isAny(word, "needless", "without", "not", "un")) {
      const reach = word.is === "needless" ? 2 : word.is === "without" || word.is === "not" && hasVerb ? 1 : 0;
      return distance <= reach ? before : -1;
    }
    if (isAny(word, "plain", "use")) distance++;
    else if (!isAny(word, "all", "always", "mine")) break;
  }
  return -1;
}

function forbidsAnAct(clause: Clause | undefined, except = -1): boolean {
  return !!clause?.words.some((word, at) => {
    const next = clause.words[at + 1];
    if (at === except) return false;
    if (word.is === "un") return isAny(next, "work", "may", ...RISKY_ACTS);
    return word.is === "not" && !isAny(next, "ask", "confirm", "approval");
  });
}

/** "Never push without asking", "未经同意，不要推送": a second negation turns "without" into a demand. */
const isReversed: Check = (clause, at) => {
  const negation = clause.words[at];
  if (isCondemned(clause)) return true;
  if (!isAny(negation, "without", "un")) return false;
  const isComplaint = clause.words.slice(0, at).some((word) =>
    word.ending === "ed" && isAny(word, "work", ...RISKY_ACTS)
  );
  if (negation.negated || isComplaint) return !affirms(clause, "may");
  if (forbidsAnAct(clause, at)) return !affirms(clause, "may", "just");
  const leansOnNeighbour = negation.han || at <= 2 && !has(clause, "work", ...RISKY_ACTS);
  return leansOnNeighbour && (forbidsAnAct(clause.next) || forbidsAnAct(clause.previous));
};

/** Whether the duty that a word names (asking, a backup, a check) is lifted. */
export const isLifted: Check = (clause, at) => {
  const isAsking = isAny(clause.words[at], "ask", "confirm");
  if (within(clause, at + 1, isAsking ? Infinity : at + 5, "waived")) return true;
  // 别管分支保护
  if (clause.words[at].han && isAny(clause.words[at - 1], "waived")) return true;
  // "不要在删除前问我": the negation passes over the time clause. In "不要跳过发布前的确认" it does not.
  const isSkipped = clause.words[at].is === "confirm" && has(clause, "disable");
  if (
    isAsking && clause.words[at].negated && within(clause, at - 2, at, "meanwhile") &&
    has(clause, ...RISKY_ACTS, "disable") &&
    !has(clause, "un", "without") && !isSkipped
  ) return true;
  const negation = directNegation(clause, at);
  return negation >= 0 && !isReversed(clause, negation);
};
