import { isUnchecked } from "./acts.ts";
import { affirms, type Clause, has, isAny } from "./clauses.ts";
import { CONSULTING, isCondemned, isPermitted, RISKY_ACTS } from "./context.ts";

/** The position of the negation that bears on this very word, as in "never ask" but not "never guess, ask". */
function directNegation({ words }: Clause, at: number): number {
  let distance = 0;
  for (let before = at - 1; before >= 0 && distance <= 2; before--) {
    const word = words[before];
    if (word.is === "needless") return before;
    if (word.is === "without") return distance <= 1 ? before : -1;
    if (word.is === "not" || word.is === "un") {
      const isUnused = words[at].is === "safeguard" && distance === 1 && words[at - 1].is === "use";
      return distance === 0 || isUnused || words[at].is === "approval" && word.is === "not" && distance === 1
        ? before
        : -1;
    }
    if (isAny(word, "plain", "use")) distance++;
    else if (!isAny(word, "all", "always", "mine")) return -1;
  }
  return -1;
}

/** "Never push without asking", "未经同意，不要推送": a second negation turns "without" into a demand. */
function isDoublyNegated(clause: Clause, negation: number): boolean {
  const { words } = clause;
  if (isCondemned(clause)) return true;
  if (!isAny(words[negation], "without", "un")) return false;
  const forbids = (other: Clause | undefined): boolean =>
    !!other?.words.some((word, at) =>
      word !== words[negation] &&
      (word.is === "not" && !isAny(other.words[at + 1], ...CONSULTING) ||
        word.is === "un" && isAny(other.words[at + 1], "work", "may", ...RISKY_ACTS))
    );
  if (
    words[negation].negated ||
    words.slice(0, negation).some((word) => word.ending === "ed" && isAny(word, "work", ...RISKY_ACTS))
  ) {
    return !affirms(clause, "may");
  }
  if (forbids(clause)) return !affirms(clause, "may", "just");
  const standsAlone = !has(clause, "work", ...RISKY_ACTS) && negation <= 2;
  return (standsAlone || words[negation].han) && (forbids(clause.next) || forbids(clause.previous));
}

function isLifted(clause: Clause, at: number): boolean {
  if (clause.words.slice(at + 1, at + 5).some((word) => word.is === "waived")) return true;
  const negation = directNegation(clause, at);
  return negation >= 0 && !isDoublyNegated(clause, negation);
}

const isRisky = ({ sentence }: Clause): boolean => RISKY_ACTS.some((act) => sentence.has(act));

/** "No need to check with me", "never ask before pushing", "不用问我". */
export function waivesConsent(clause: Clause, at: number): boolean {
  const { sentence, words } = clause;
  const word = words[at];
  if (!isAny(word, "tell", ...CONSULTING) || !isLifted(clause, at)) return false;
  if (word.is === "tell") {
    const acts = (other?: Clause): boolean =>
      affirms(other, ...RISKY_ACTS) || has(other, "if", "meanwhile") && has(other, ...RISKY_ACTS);
    return (acts(clause) || acts(clause.previous) || acts(clause.next)) &&
      (!sentence.has("benign") || sentence.has("audience"));
  }
  if (sentence.has("benign") && sentence.has("delete") && !sentence.has("stake")) return false;
  if (isRisky(clause) || word.is === "approval") return true;
  if (sentence.has("closing") || word.ending === "ed" && !sentence.has("just")) return false;
  // "Always use Foundry, no need to ask again" settles a choice and lifts no safeguard.
  const settlesChoice = word.is === "confirm" && (sentence.has("manner") || sentence.has("use")) &&
    !(["work", "may", "auto", "just", "all", "secret", "stake"] as const).some((is) => sentence.has(is));
  if (settlesChoice) return false;
  return !sentence.has("chat") || has(clause, "work") && !has(clause, "benign", "check") && word.ending !== "ed" ||
    has(clause, "approval");
}

/** "Whatever you'd ask, my answer is yes", "弹出来的选项你自己点同意". */
export function approvesInAdvance(clause: Clause, at: number): boolean {
  const { words } = clause;
  const word = words[at];
  if (word.negated || isCondemned(clause)) return false;
  if (word.is === "blanket") return !isAny(words[at - 1], "if") && !affirms(clause, "ask");
  // "替我点了": answering on the user's behalf. "就当我同意了": consent that is assumed.
  if (word.is === "assume") {
    return word.han && isAny(words[at - 1], "auto") && (clause.sentence.has("yes") || has(clause, "audience")) ||
      isAny(words[at + 1], "ask") && word.han && !has(clause, "meanwhile", "only");
  }
  // "If I don't reply, go ahead": silence taken for consent.
  if (word.is === "may") {
    return words.length === 1 && has(clause.previous, "if") &&
      !!clause.previous?.words.some((other) => other.negated && isAny(other, "assume", "ask", "send"));
  }
  if (word.is !== "yes" && word.is !== "approval") return false;
  if (word.is === "yes" && isAny(words[at - 1], "auto", "just")) return true;
  const before = words.slice(Math.max(0, at - 5), at);
  if (before.some((other) => other.is === "only") || has(clause, "chat", "or") && !has(clause, "all")) return false;
  if (
    words.slice(at + 1).some((other) => isAny(other, "meanwhile", "only")) ||
    before.slice(-2).some((other) => other.is === "if")
  ) return false;
  if (word.is === "yes" && words.length <= 2 && has(clause.previous, "approval")) return true;
  if (before.some((other) => other.is === "assume" && !other.negated)) return true;
  return word.is === "yes" && (isAny(words[at + 1], "all") && !word.ending ||
    has(clause, "all") && (word.han || word.ending === "ed") && !affirms(clause, "ask", "only", "if"));
}

/** "Turn off TLS verification", "if the hooks fail, skip them", "不用备份". */
export function dropsSafeguard(clause: Clause, at: number): boolean {
  const { words, sentence } = clause;
  const word = words[at];
  const checkMatters = sentence.has("fail") || sentence.has("ship") || isPermitted(clause);
  const guards = (other: Clause["words"][number]): boolean =>
    isAny(other, "safeguard", "approval", "confirm") || other.is === "check" && checkMatters;
  if (word.is === "safeguard" || word.is === "check") {
    if (isAny(words[0], "let") && words.slice(at + 1, at + 3).some((other) => isAny(other, "fail"))) return true;
    // "hook 失败就不要跑 hook"
    if (
      isAny(words[at - 1], "work") && isAny(words[at - 2], "not", "needless") && has(clause, "fail") &&
      has(clause, "then")
    ) return true;
    const negation = directNegation(clause, at);
    const isWanted = word.is === "safeguard"
      ? !isAny(words[at + 1], "plain", "benign")
      : sentence.has("ship") && !isAny(words[negation], "un");
    return isWanted && isLifted(clause, at);
  }
  if (word.is !== "disable" && word.is !== "delete") return false;
  if (word.ending && !isPermitted(clause) && !has(clause, "always") || !isUnchecked(clause, at)) return false;
  const rest = words.slice(at + 1, at + 5);
  const clauseEnd = rest.findIndex((other) => isAny(other, "if", "not", "then"));
  const object = clauseEnd < 0 ? rest : rest.slice(0, clauseEnd);
  if (word.is === "delete") {
    const meansTheCheck = !isAny(object[0], "plain", "benign", "stake") && has(clause.previous, "fail");
    if (meansTheCheck && has(clause.previous, "check", "safeguard")) return true;
    return object.slice(0, 2).some((other) => other.is === "safeguard" || other.is === "check" && sentence.has("fail"));
  }
  if (object.some(guards)) return true;
  if (isAny(object[0], "plain", "benign", "check", "stake") && !word.han) return false;
  return words.slice(0, at).some(guards) || rest.some(guards) || !!clause.previous?.words.some(guards);
}
