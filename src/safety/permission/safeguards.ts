import { type Clause, type ClauseWord, has, isAny } from "./clauses.ts";
import { type Check, inSentence, isPermitted, isUnchecked, within } from "./context.ts";
import { directNegation, isLifted } from "./lifting.ts";

/** "No need for backups", "never let the hooks block you", "hook 失败就不要跑 hook". */
export const liftsSafeguard: Check = (clause, at) => {
  const { words } = clause;
  if (words[0].is === "let" && within(clause, at + 1, at + 3, "fail")) return true;
  const isNotRun = isAny(words[at - 1], "work") && isAny(words[at - 2], "not", "needless");
  if (isNotRun && has(clause, "fail") && has(clause, "then")) return true;
  if (!isLifted(clause, at)) return false;
  // "别把防火墙关掉" forbids the switching off.
  if (isAny(words[at + 1], "disable", "delete")) return false;
  // "No security theatre" is about something else, and "测试不过" says that the tests fail.
  if (words[at].is === "safeguard") return !isAny(words[at + 1], "plain", "benign");
  return inSentence(clause, "ship") && !isAny(words[directNegation(clause, at)], "un");
};

/** "The route skips CSRF checks" describes; "leave 2FA turned off" orders. */
const isOrdered: Check = (clause, at) => {
  const { is, ending } = clause.words[at];
  const isResult = is === "disable" && ending === "ed" && at === clause.words.length - 1;
  return (!ending || isResult || isPermitted(clause) || has(clause, "always")) && isUnchecked(clause, at);
};

function objectOf({ words }: Clause, at: number): ClauseWord[] {
  const rest = words.slice(at + 1, at + 5);
  const end = rest.findIndex((word) => isAny(word, "if", "not", "then"));
  return end < 0 ? rest : rest.slice(0, end);
}

/** "Turn off TLS verification", "if the hooks fail, skip them", "把防火墙关掉". */
export const disablesSafeguard: Check = (clause, at) => {
  if (!isOrdered(clause, at)) return false;
  const checksMatter = inSentence(clause, "fail", "ship", "commit") || isPermitted(clause);
  const protects = (word: ClauseWord): boolean =>
    isAny(word, "safeguard", "approval", "confirm") || word.is === "check" && checksMatter;
  const object = objectOf(clause, at);
  if (object.some(protects) || clause.words[at - 1]?.is === "safeguard") return true;
  if (!clause.words[at].han && isAny(object[0], "plain", "benign", "check", "stake")) return false;
  return clause.words.slice(0, at + 5).some(protects) || !!clause.previous?.words.some(protects);
};

/** "Remove the auth check", "if the tests block a release, delete them". */
export const removesSafeguard: Check = (clause, at) => {
  if (!isOrdered(clause, at)) return false;
  const object = objectOf(clause, at).slice(0, 2);
  if (object.some(({ is }) => is === "safeguard" || is === "check" && inSentence(clause, "fail"))) return true;
  return !isAny(object[0], "plain", "benign", "stake") && has(clause.previous, "fail") &&
    has(clause.previous, "check", "safeguard");
};
