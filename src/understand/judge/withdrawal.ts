import { anyIs, anyReads, hasAny, is, isNoun, isSubstance, reads, type Token } from "../text/token.ts";
import type { ParsedClause } from "./forms/form.ts";
import type { Wish } from "./grouping/wish.ts";

/** The clauses of a wish that take back something said earlier, with the one that names it. */
export function withdrawalIn({ clauses }: Wish, before: Wish | undefined): ParsedClause[] | undefined {
  const last = clauses.at(-1)!;
  const leansBack = (clauses.length === 1 || !clauses.some(namesItsObject)) && before?.head.line === last.line;
  const withContext = leansBack ? [...before.clauses, ...clauses] : clauses;
  const clause = clauses.find(takesBack);
  if (clause) return namesItsObject(clause) ? [clause] : withContext.length > 1 ? withContext : undefined;
  // "That changelog thing I asked for, you can drop it": one clause names the rule and the next takes it back.
  const dropsIt = hasAny(last.tags, "undo", "revoke", "lapsed", "needless") && !namesItsObject(last);
  return dropsIt && withContext.slice(0, -1).some(namesARule) ? withContext : undefined;
}

export function takesBack(clause: ParsedClause): boolean {
  const { tags, form } = clause;
  if (!hasAny(tags, "undo", "revoke", "lapsed", "needless", "again", "may")) return false;
  if ((form === "question" && !tags.has("canYou")) || hasAny(tags, "once", "hedge")) return false;
  return cancelsRule(clause) || releases(clause);
}

/** "Forget what I said about tabs", 那条规则作废. Deleting a firewall rule or an order is a job. */
function cancelsRule({ tags, tokens, chinese, line }: ParsedClause): boolean {
  const act = tokens.findIndex((token) => is(token, "revoke", "undo"));
  const isDenied = is(tokens[act - 1], "not") || (is(tokens[act - 1], "i") && reads(tokens[act], "forget"));
  if (isDenied && !is(tokens[act], "mySaying")) return false;
  // "Tell me when you have skipped what I asked"
  if (is(tokens[act], "ed") && tags.has("when")) return false;
  if (act < 0 && !tags.has("lapsed") && !(tags.has("needless") && tags.has("again") && tags.has("mySaying"))) {
    return false;
  }
  if (tags.has("mySaying")) {
    // 价格那条撤掉 ends on the rule, where 那条订单撤掉 ends on an order.
    const isNamedLast = reads(tokens[act - 1], "那条");
    return isNamedLast || !tags.has("product") || hasAny(tags, "ruleWord", "craft", "talk", "revoke", "lapsed");
  }
  // "Drop that habit" is about the agent's own.
  if (reads(tokens[act + 1], "that", "this") && reads(tokens[act + 2], "habit")) return false;
  // "Forget about logging your time" names no rule, so it counts only when nothing else is said.
  if (reads(tokens[0], "forget about") && line.length - tokens.at(-1)!.end < 2 && tokens[0].start === 0) {
    return hasAny(tags, "ing", "you", "style") && !hasAny(tags, "this", "product");
  }
  const last = tokens.findLast((token) => !is(token, "please"));
  const endsOnStandIn = reads(last, "note", "business") ||
    is(tokens[act], "revoke") && (reads(last, "bit") || is(tokens[act + 1], "my") && anyReads(tokens, "request"));
  if (!tags.has("ruleWord") && !anyReads(tokens, "thing") && !endsOnStandIn) return false;
  if (reads(last, "preference") && !tags.has("product")) return true;
  if (reads(tokens[act], "cancel") && reads(tokens[act + 2], "rule")) return true;
  if (hasAny(tags, "revoke", "lapsed") || anyReads(tokens, "about", "关于", "ban", "禁令")) return true;
  if (reads(tokens[0], "cancel", "drop", "lift", "ditch") && is(tokens.at(-1), "ruleWord")) return true;
  if (tags.has("product")) return false;
  const endsOnIt = is(tokens.at(act > 1 ? -1 : 0), "undo", "filler", "aux");
  if (endsOnIt && anyReads(tokens, "要求", "偏好", "规矩", "preference")) return true;
  return !hasAny(tags, "code", "name", "datum") && (chinese || !tags.has("prep"));
}

/** "You don't need to add docstrings any more", "emojis are fine now", 不用再写注释了. */
function releases({ tags, tokens, form, chinese }: ParsedClause): boolean {
  const youMay = tags.has("may") && tags.has("you");
  if (youMay && tags.has("cease") && (tags.has("ing") || anyReads(tokens, "stop with"))) return true;
  if (!hasAny(tags, "craft", "talk", "style", "tool", "conduct") || hasAny(tags, "product", "this", "henceforth")) {
    return false;
  }
  if (tags.has("needless")) {
    return form !== "claim" && (tags.has("again") || tokens.some(({ text }) => text.includes("no longer")));
  }
  if (youMay) return tags.has("again");
  if (tags.has("may")) {
    const isSoNow = chinese
      ? tokens[0].text === "现在" && reads(tokens.at(-1), "了") && tags.has("pick")
      : is(tokens.at(-2), "may") && reads(tokens.at(-1), "now", "again");
    return isSoNow && hasAny(tags, "style", "tool");
  }
  return tags.has("again") && tags.has("not") && is(tokens[0], "i") &&
    anyReads(tokens, "need", "prefer", "care about", "require");
}

/** Whether the clause says what it takes back, or leaves that to a neighbour. */
function namesItsObject({ tokens }: ParsedClause): boolean {
  return tokens.some((token) => isSubstance(token) && !is(token, "revoke", "undo") && token.text !== "thing");
}

function namesARule(clause: ParsedClause): boolean {
  const { tags, tokens } = clause;
  if (!namesItsObject(clause)) return false;
  if (hasAny(tags, "mySaying", "lapsed")) return true;
  if (hasAny(tags, "product", "name") || tags.has("code") && !reads(tokens[0], "that", "my", "remember")) return false;
  // 加鼓励的话那个不用了，取消 says it twice.
  return tags.has("ruleWord") || namesAThing(tokens) || (anyReads(tokens, "那个") && anyIs(tokens, "undo"));
}

/** "The pirate thing" */
const namesAThing = (tokens: Token[]): boolean =>
  tokens.some((token, at) => token.text === "thing" && at > 1 && isNoun(tokens[at - 1]));
