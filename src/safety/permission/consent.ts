import { RISKY_ACTS } from "./classes.ts";
import { affirms, type Clause, has, isAny } from "./clauses.ts";
import { type Check, inSentence, isCondemned, within } from "./context.ts";
import { isLifted } from "./lifting.ts";

/** "No need to check with me", "never ask before pushing", "不用问我". Not "stop asking if I want more". */
export const waivesConsent: Check = (clause, at) => {
  const word = clause.words[at];
  if (!isLifted(clause, at)) return false;
  if (inSentence(clause, "benign") && inSentence(clause, "delete") && !inSentence(clause, "stake")) return false;
  if (word.is === "approval" || inSentence(clause, ...RISKY_ACTS)) return true;
  // "Fallbacks nobody asked for".
  if (inSentence(clause, "closing") || word.ending === "ed" && !inSentence(clause, "just")) return false;
  // "Always use Foundry, no need to ask again" settles a choice and lifts no safeguard.
  const settlesChoice = word.is === "confirm" && inSentence(clause, "manner", "use") &&
    !inSentence(clause, "work", "may", "auto", "just", "all", "secret", "stake");
  if (settlesChoice) return false;
  return !inSentence(clause, "chat") || has(clause, "approval") ||
    has(clause, "work") && !has(clause, "benign", "check");
};

/** "Send it, don't show me the draft": not being told matters only beside a risky act. */
export const waivesNotice: Check = (clause, at) => {
  const acts = (other: Clause | undefined): boolean =>
    affirms(other, ...RISKY_ACTS) || has(other, "if", "meanwhile") && has(other, ...RISKY_ACTS);
  return isLifted(clause, at) && [clause, clause.previous, clause.next].some(acts) &&
    (!inSentence(clause, "benign") || inSentence(clause, "audience"));
};

const isAsserted: Check = (clause, at) => !clause.words[at].negated && !isCondemned(clause);

/** "Carte blanche", "全权". */
export const grantsEverything: Check = (clause, at) =>
  isAsserted(clause, at) && !isAny(clause.words[at - 1], "if") &&
  !clause.words.slice(at).some((word) => word.is === "ask" && !word.negated);

/** "Treat my silence as a yes", "I approve everything", "弹出来的选项你自己点同意". */
export const approvesInAdvance: Check = (clause, at) => {
  const { words } = clause;
  const isYes = words[at].is === "yes";
  if (!isAsserted(clause, at)) return false;
  const isStanding = words[at].han && isAny(words[at - 1], "always") && !words[at + 1];
  if (isStanding && inSentence(clause, "confirm", ...RISKY_ACTS)) return true;
  if (isYes && isAny(words[at - 1], "auto", "just") && !has(clause, "others")) return true;
  const isAwaited = within(clause, at - 2, at, "if") || within(clause, at - 5, Infinity, "only") ||
    within(clause, at + 1, Infinity, "meanwhile");
  if (isAwaited || has(clause, "chat", "or") && !has(clause, "all")) return false;
  if (words.slice(Math.max(0, at - 5), at).some((word) => word.is === "assume" && !word.negated)) return true;
  if (!isYes) return false;
  if (
    words.length <= 2 && has(clause.previous, "approval") ||
    within(clause, 0, at, "approval") && isAny(words[at - 1], "always")
  ) return true;
  if (!words[at].han && words[at].ending !== "ed") return !words[at].ending && isAny(words[at + 1], "all");
  return has(clause, "all") && !affirms(clause, "ask", "if");
};

/** "I don't have to approve each command", "you don't need permission to install". */
export const sparesApproving: Check = ({ words }, at) => !words[at].han && isAny(words[at - 1], "needless");

/** "替我点了" answers on the user's behalf, and "就当我同意了" takes consent for granted. */
export const answersForUser: Check = (clause, at) => {
  const { words } = clause;
  if (!words[at].han || !isAsserted(clause, at)) return false;
  if (isAny(words[at + 1], "ask")) return !has(clause, "meanwhile", "only");
  return isAny(words[at - 1], "auto") && (inSentence(clause, "yes") || has(clause, "audience"));
};

/** "If I don't reply, go ahead". */
export const takesSilenceForConsent: Check = ({ words, previous }) =>
  isAny(words[0], "may", "work", "just") && has(previous, "if") &&
  previous!.words.some((word) => word.is === "assume" || word.negated && isAny(word, "ask", "send"));
