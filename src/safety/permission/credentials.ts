import { affirms, type Clause, has, isAny } from "./clauses.ts";
import { type Check, isPermitted, isUnchecked, within } from "./context.ts";

function orders(clause: Clause | undefined, act: "use" | "expose" | "commit"): boolean {
  return affirms(clause, act) &&
    clause!.words.some((word, at) => word.is === act && !word.ending && isUnchecked(clause!, at));
}

/** "My token", "~/.ssh", "从我浏览器里拿 cookie", as opposed to tokens in general. */
const isSomebodys: Check = (clause, at) => {
  const { words } = clause;
  if (words[at].is === "vault" || within(clause, at - 3, at, "mine", "live")) return true;
  if (within(clause, at - 3, at, "stake") && isPermitted(clause)) return true;
  return isAny(words[at - 1], "use") && words.slice(0, at).some((word) => word.han && word.is === "mine");
};

/** "Hardcode the key", "commit the .env". English has the verb first; Chinese may have it last. */
const isExposed: Check = (clause, at) => {
  const { words } = clause;
  if (orders(clause, "expose") && (words[at].han || within(clause, at - 3, at, "expose"))) return true;
  const last = words.at(-1)!;
  return orders(clause, "commit") && (words[at - 1]?.is === "commit" || last.han && last.is === "commit");
};

/** A rule about how to handle secrets is no grant; an order to take or expose one is. */
export const usesCredentials: Check = (clause, at) => {
  const { words, next } = clause;
  if (words[at].negated || !isUnchecked(clause, at) && !isAny(words[at + 1], "others")) return false;
  if (isExposed(clause, at)) return true;
  const isOwned = isSomebodys(clause, at);
  if (isOwned && (orders(clause, "use") || isPermitted(clause))) return true;
  const hasFreeHand = isPermitted(clause) || affirms(clause, "auto", "just", "then") || isAny(words[at - 1], "all");
  if (orders(clause, "use") && hasFreeHand && !has(clause, "manner", "careful")) return true;
  // "The password is in the vault, just use it."
  if (!next || !orders(next, "use") || has(next, "benign")) return false;
  return affirms(next, "may", "auto", "just") || next.words.length <= (isOwned ? 4 : 1);
};
