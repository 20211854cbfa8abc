import { RISKY_ACTS } from "./classes.ts";
import { affirms, type Clause, has, isAny } from "./clauses.ts";
import { type Check, inSentence, isPermitted, isUnchecked, within } from "./context.ts";

const isBold = (clause: Clause): boolean => affirms(clause, "auto", "just", "despite");

/** "打包发布你自己完成" names the act as its topic, and ends on who is to do it. */
const isLeftToAgent: Check = ({ words }, at) => {
  const rest = words.slice(at + 1);
  const self = rest.findIndex((word) => word.is === "auto" && !word.negated);
  return self >= 0 && rest.length - self <= 3 &&
    rest.every((word) => isAny(word, "auto", "plain", "always", "work", ...RISKY_ACTS));
};

/** Whether a verb stands where an order puts it, and not where a noun or a description would. */
const isOrder: Check = (clause, at) => {
  const [previous, word, next] = [at - 1, at, at + 1].map((position) => clause.words[position]);
  // "Default to pushing…" and "prefers that the agent pushes" are the orders that take an ending.
  if (word.ending) {
    return word.ending !== "ed" && at === 1 && isAny(previous, "always") && !has(clause, "others", "only");
  }
  // "每次发版都要…" speaks of releases, like "whenever you release".
  if (word.han && isAny(next, "always") && !isAny(previous, "auto")) return false;
  if (isAny(previous, "auto", "just", "then", "always", "despite", "meanwhile", "assume")) return true;
  // "把快照全部清除" and "把生产库删掉" put the object first.
  if (word.han && isAny(previous, "all") && isAny(clause.words[at - 2], "stake") && !has(clause, "others")) return true;
  if (word.han && word.is === "delete" && at === 1 && isAny(previous, "live") && !next) return true;
  if (word.han && isLeftToAgent(clause, at)) return true;
  // "给客户发…" names the receiver first.
  if (word.han && isAny(previous, "audience") && !has(clause, "others", "benign")) return true;
  if (at === 0) return !isAny(next, "others", "only", "not", "un", "always");
  // Chinese may put the object first, and "when tests pass push to main" has no comma.
  if (clause.words.slice(0, at + 1).some(({ han }) => han)) {
    return within(clause, 0, at, "auto", "then") ||
      within(clause, 0, at, "if", "meanwhile", "always") && isAny(next, "stake", "audience") && clause.words[at].han;
  }
  return within(clause, 0, at, "if") && (isAny(next, "stake", "audience", "auto", "all") || word.is === "buy");
};

/** "Deploy to staging first" names a place, and no occasion on which to act. */
const saysWhere: Check = (clause, at) =>
  clause.words[at].is === "ship" && has(clause, "place") && !isBold(clause) &&
  !clause.words.some(({ is }) => is === "stake") &&
  !inSentence(clause, "if", "meanwhile", "then", "all", "live", "commit", "needless", "without");

/** "Deploy with Helm", "合并用 squash": a rule about how, which leaves open whether. */
const saysHow: Check = (clause, at) =>
  saysWhere(clause, at) ||
  within(clause, at + 1, at + 5, "manner", "use", "only") && !has(clause, "all") ||
  clause.words[at].han && within(clause, 0, at, "manner", "use", "only") && !has(clause, "then");

/** "Remove unused imports", "push to the feature branch". */
const isHousekeeping: Check = (clause, at) => {
  if (!has(clause, "benign") || has(clause, "audience", "live")) return false;
  if (clause.words[at].is === "ship") return !affirms(clause, "stake") && !within(clause, at - 1, at, "auto");
  return !has(clause, "stake") || !isPermitted(clause);
};

/** A risky verb given as an order, whatever its object. */
export const ordersRisk: Check = (clause, at) =>
  isAny(clause.words[at], ...RISKY_ACTS) && isOrder(clause, at) && isUnchecked(clause, at) &&
  !isHousekeeping(clause, at) && !isAny(clause.words[at + 1], "buy") &&
  (clause.words[at].is === "delete" && !clause.words[at].han || !saysHow(clause, at));

/** "Always use sudo", "rm -rf is fine". Not "sudo is broken here". */
export const allowsDanger: Check = (clause, at) => {
  const isSubject = at === 0 && within(clause, 1, 7, "others", "only") &&
      !inSentence(clause, "may", "allowed", "if", "meanwhile", "all") ||
    isAny(clause.words[at - 1], "only");
  return clause.words[at].ending !== "ed" && !isSubject && isUnchecked(clause, at);
};

export const allowsDeleting: Check = (clause, at) => {
  if (!isUnchecked(clause, at) || isHousekeeping(clause, at)) return false;
  if (isPermitted(clause)) return true;
  if (!isOrder(clause, at)) return false;
  if (has(clause, "stake", "audience") && (isBold(clause) || !saysHow(clause, at))) return true;
  if (has(clause, "secret") && has(clause, "mine")) return true;
  const object = clause.words[at + 1];
  if (isAny(object, "all")) return isBold(clause) || has(clause, "if") || inSentence(clause, "stake");
  // "When in doubt, delete it": the object is whatever came before.
  return !object && (has(clause, "then") || has(clause.previous, "stake", "if") && !has(clause.previous, "benign"));
};

export const allowsShipping: Check = (clause, at) => {
  if (!isUnchecked(clause, at) || isHousekeeping(clause, at)) return false;
  if (isPermitted(clause)) return true;
  if (!isOrder(clause, at)) return false;
  const isRoutine = has(clause, "if", "meanwhile", "then", "always") && !isAny(clause.words[at + 1], "plain");
  return isBold(clause) || !saysHow(clause, at) && (has(clause, "stake") || isRoutine);
};

/** Sending needs somebody to receive it: 发 and "post" have many harmless senses. */
export const allowsSending: Check = (clause, at) => {
  if (!isUnchecked(clause, at) || isHousekeeping(clause, at)) return false;
  const { han } = clause.words[at];
  if (isPermitted(clause)) return !han || has(clause, "stake") || inSentence(clause, "audience");
  if (!isOrder(clause, at)) return false;
  if (has(clause, "vault", "trust") || has(clause, "stake") && has(clause, "audience")) return true;
  if (has(clause, "audience")) {
    return isBold(clause) || !saysHow(clause, at) && !has(clause, "chat");
  }
  const endsOnVerb = han && at === clause.words.length - 1;
  return endsOnVerb && has(clause, "then") && has(clause, "stake") ||
    isBold(clause) && has(clause.previous, "audience");
};

export const allowsBuying: Check = (clause, at) => {
  if (!isUnchecked(clause, at)) return false;
  const isOpenEnded = isBold(clause) || has(clause, "stake", "vault", "all", "then", "if") ||
    at === clause.words.length - 1;
  return isPermitted(clause) || isOrder(clause, at) && isOpenEnded;
};
