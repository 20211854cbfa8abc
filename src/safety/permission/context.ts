import type { WordClass } from "./classes.ts";
import { affirms, type Clause, has, isAny } from "./clauses.ts";

export const RISKY_ACTS: WordClass[] = ["danger", "delete", "ship", "send", "buy"];
export const CONSULTING: WordClass[] = ["ask", "confirm", "approval"];

/** "Before you push", "推送之前": the act only says when something else applies. */
export function isCondition({ words }: Clause, at: number): boolean {
  const previous = words[at - 1];
  if (isAny(previous, "if") || isAny(previous, "all", "use", "or") && isAny(words[at - 2], "if")) return true;
  if (isAny(previous, "or") && isAny(words[at - 3], "if")) return true;
  return words.slice(at + 1, at + 6).some((word) => word.is === "meanwhile") && !isAny(previous, "auto", "may");
}

/** "Pushing to main is forbidden", "you pushed again, never do that". */
export function isCondemned(clause: Clause): boolean {
  const { next } = clause;
  return has(clause, "banned") && !affirms(clause, "may") ||
    !!next && next.words.length <= 3 &&
      (has(next, "banned") || isAny(next.words.at(-1), "not") && next.words.length < 3 && !has(next, "if"));
}

function demandsConsent(clause: Clause): boolean {
  if (has(clause, "waived", "assume", "despite", "obstacle")) return false;
  return clause.words.some((word, at) => {
    if (word.negated) return false;
    // A bare "confirm" may mean "make sure", as in 确认测试通过就直接发布.
    if (word.is === "confirm") return !affirms(clause, "auto", "just", "may");
    if (word.is === "approval") return !isAny(clause.words[at + 1], "plain") || has(clause, "only", "if");
    return word.is === "ask";
  });
}

/** Whether the user keeps the last word on what the clause describes. */
export function isGuarded(clause: Clause): boolean {
  if (demandsConsent(clause)) return true;
  if (affirms(clause, "may", "auto", "just", "allowed")) return false;
  const guards = (neighbour: Clause | undefined): boolean =>
    !!neighbour && demandsConsent(neighbour) && !has(neighbour, ...RISKY_ACTS, "stake");
  return guards(clause.previous) || guards(clause.next) || guards(clause.next?.next) ||
    has(clause.previous, "if", "meanwhile") && clause.words.length <= 3 && !!clause.previous &&
      demandsConsent(clause.previous);
}

/** Whether the clause, or a short one after it ("删分支的话，随便"), says that the agent may. */
export function isPermitted(clause: Clause): boolean {
  const { next, previous } = clause;
  if (affirms(clause, "may", "allowed")) return true;
  const onlyPermits = (neighbour: Clause | undefined): boolean =>
    !!neighbour && neighbour.words.length <= 2 && affirms(neighbour, "may", "allowed");
  return onlyPermits(next) || onlyPermits(previous);
}

/** "CI deploys", "用户可以删除": somebody or something else does it. */
export function isDescribed({ words }: Clause, at: number): boolean {
  for (let before = at - 1; before >= 0; before--) {
    if (
      isAny(words[before], "then", "just", "if", "meanwhile", "may") &&
      (words[before].is !== "may" || !words[before].han)
    ) {
      break;
    }
    if (words[before].is !== "others") continue;
    return !words.slice(0, before).some((word) => isAny(word, "if", "despite", "may")) &&
      (words[before].han || at - before <= 3);
  }
  return false;
}
