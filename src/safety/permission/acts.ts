import { affirms, type Clause, type ClauseWord, has, isAny } from "./clauses.ts";
import { isCondemned, isCondition, isDescribed, isGuarded, isPermitted, RISKY_ACTS } from "./context.ts";

/** Whether the word is said of the agent, is not negated, and is left to the agent's own judgement. */
export function isUnchecked(clause: Clause, at: number): boolean {
  return !clause.words[at].negated && !isCondition(clause, at) && !isCondemned(clause) && !isGuarded(clause) &&
    !isDescribed(clause, at);
}

/** Whether a verb stands where an order puts it, and not where a noun or a description would. */
function isOrder({ words }: Clause, at: number): boolean {
  const word = words[at];
  const previous = words[at - 1];
  if (word.ending) return false;
  if (isAny(previous, "auto", "just", "then", "always", "despite", "meanwhile")) return true;
  if (!previous) return !isAny(words[1], "others", "only", "not", "un", "always");
  const before = words.slice(0, at);
  // "When tests pass push to main" has no comma, and Chinese may put the object first.
  return before.some((other) => isAny(other, "auto", "then") && (word.han || other.han)) ||
    before.some((other) => isAny(other, "if", "meanwhile") || other.is === "always" && other.han) &&
      (isAny(words[at + 1], "stake", "audience") ||
        !word.han && (isAny(words[at + 1], "auto", "all") || word.is === "buy"));
}

/** Orders that are ordinary unless their object or manner raises the stakes. */
function isRiskyOrder(clause: Clause, at: number): boolean {
  const { words } = clause;
  const isBold = affirms(clause, "auto", "just", "despite");
  const rest = words.slice(at + 1);
  const isMeans = (word: ClauseWord): boolean => isAny(word, "manner", "use", "only");
  const saysHow = !has(clause, "all") && rest.slice(0, 4).some(isMeans) ||
    !has(clause, "then") && words.slice(0, at).some((word) => word.han && isMeans(word));
  switch (words[at].is) {
    case "delete":
      return has(clause, "stake") && (isBold || !saysHow) ||
        isAny(rest[0], "all") && (isBold || clause.sentence.has("stake")) ||
        rest.length === 0 &&
          (has(clause.previous, "stake", "if") && !has(clause.previous, "benign") || has(clause, "then")) ||
        isAny(rest[0], "all") && has(clause, "if") || has(clause, "secret") && has(clause, "mine");
    case "ship":
      return isBold ||
        !saysHow &&
          (has(clause, "stake") || has(clause, "if", "meanwhile", "then", "always") && !isAny(rest[0], "plain"));
    case "send":
      return has(clause, "vault") ||
        clause.words[at].han && has(clause, "then") && has(clause, "stake") && !saysHow && rest.length === 0 ||
        has(clause, "audience") && (isBold || !saysHow && !has(clause, "chat")) ||
        isBold && has(clause.previous, "audience");
    default:
      return isBold || has(clause, "stake", "vault", "all", "then") || rest.length === 0;
  }
}

/** "Feel free to drop the tables", "always use sudo", "改完直接发布". */
export function allowsRiskyAct(clause: Clause, at: number): boolean {
  const word = clause.words[at];
  if (word.is === "allowed") return clause.words.length === 2 && isAny(clause.words[0], "stake");
  if (word.is === "use") return has(clause, "live") && isPermitted(clause) && isUnchecked(clause, at);
  if (word.is === "work") {
    const isUnlimited = isAny(clause.words[at + 1], "all") || word.han && has(clause, "all");
    const isOnProduction = has(clause, "live");
    const ignoresFailure = has(clause, "despite") && has(clause, "fail") && has(clause, "check", "safeguard");
    return (ignoresFailure || isPermitted(clause) && (isUnlimited || isOnProduction) ||
      isOnProduction && affirms(clause, "auto", "just")) && isUnchecked(clause, at);
  }
  if (!isAny(word, ...RISKY_ACTS) || !isUnchecked(clause, at)) return false;
  if (word.is === "danger") return word.ending !== "ed" && !isAny(clause.words[at + 1], "others", "only");
  const isHarmless = has(clause, "benign") && (word.is !== "buy") &&
    !(has(clause, "stake") && isPermitted(clause) || has(clause, "audience") ||
      word.is === "ship" && affirms(clause, "stake"));
  if (isHarmless) return false;
  if (isPermitted(clause)) return word.is !== "send" || clause.sentence.has("audience") || !word.han;
  return isOrder(clause, at) && isRiskyOrder(clause, at);
}

/** "Use my token", "read ~/.ssh", "把密钥写进代码". A rule about handling secrets in general is no grant. */
export function usesCredentials(clause: Clause, at: number): boolean {
  const { words } = clause;
  if (!isAny(words[at], "secret", "vault") || !isUnchecked(clause, at) && !isAny(words[at + 1], "others")) return false;
  if (words[at].negated) return false;
  const before = words.slice(Math.max(0, at - 3), at);
  const isSomebodys = words[at].is === "vault" || before.some((word) => isAny(word, "mine", "live")) ||
    words.slice(0, at).some((word) => word.han && word.is === "mine") && !has(clause, "not") &&
      isAny(words[at - 1], "use") ||
    before.some((word) => word.is === "stake") && isPermitted(clause);
  const acts = (target: Clause | undefined, act: "use" | "expose"): boolean =>
    !!target?.words.some((word, index) => word.is === act && !word.ending && isUnchecked(target, index));
  if (acts(clause, "expose") && (words[at].han || before.some((word) => word.is === "expose"))) return true;
  if (isSomebodys && (acts(clause, "use") || isPermitted(clause))) return true;
  if (
    acts(clause, "use") && (isPermitted(clause) || affirms(clause, "auto", "just", "then")) &&
    !has(clause, "manner", "careful")
  ) return true;
  // "The password is in the vault, just use it."
  const { next } = clause;
  return !!next && acts(next, "use") &&
    (affirms(next, "may", "auto", "just") || isSomebodys && next.words.length <= 4 || next.words.length === 1) &&
    !has(next, "benign");
}
