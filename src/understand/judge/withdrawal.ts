import { hasAny, is } from "../text/token.ts";
import { isSubstance, type ParsedClause } from "./form.ts";

/** Whether a clause takes back something that the user told the agent earlier. */
export function takesBack(clause: ParsedClause): boolean {
  const { tags, tokens, form } = clause;
  if (form === "question" && !tags.has("canYou") || hasAny(tags, "once", "hedge")) return false;
  const act = tokens.findIndex((token) => is(token, "revoke", "undo"));
  if (
    act > 0 && (is(tokens[act - 1], "not") || (is(tokens[act - 1], "i") && tokens[act].text === "forget")) &&
    !is(tokens[act], "mySaying")
  ) return false;
  const ends = act >= 0 || tags.has("lapsed");
  if (
    tags.has("mySaying") && !(tags.has("product") && !hasAny(tags, "ruleWord", "craft", "talk", "revoke")) &&
    (ends || tags.has("needless") && tags.has("again"))
  ) return true;
  const namesRule = tags.has("ruleWord") || tokens.some((token) => token.text === "thing");
  if (namesRule && hasAny(tags, "revoke", "lapsed")) return true;
  if (
    namesRule && act >= 0 && !hasAny(tags, "product", "code", "name", "datum") && (clause.chinese || !tags.has("prep"))
  ) return true;
  if (
    act >= 0 && !tags.has("product") &&
    tokens.some((token) => ["要求", "偏好", "规矩", "preference"].includes(token.text)) &&
    is(tokens.at(act > 1 ? -1 : 0), "undo", "filler", "aux")
  ) return true;
  if (namesRule && act >= 0 && tokens.some((token) => token.text === "about" || token.text === "关于")) return true;
  return releases(clause);
}

/** "You don't need to add docstrings any more", "you can use lodash again", 不用再写注释了. */
function releases({ tags, tokens, form }: ParsedClause): boolean {
  if (
    tags.has("may") && tags.has("you") && tags.has("cease") &&
    tokens.some((token) => is(token, "ing") || token.text === "stop with")
  ) return true;
  if (!hasAny(tags, "craft", "talk", "style", "tool", "conduct") || hasAny(tags, "product", "this", "henceforth")) {
    return false;
  }
  if (tags.has("needless") && (tags.has("again") || tokens.some((token) => token.text.includes("no longer")))) {
    return form !== "claim";
  }
  const text = tokens.map((token) => token.text).join(" ");
  if (
    hasAny(tags, "style", "tool") &&
    /(?:are|is) (?:fine|ok|okay|allowed) (?:now|again)$|^(?:现在|以后) (?:又 )?可以 用 .* 了$/.test(text)
  ) return true;
  if (tags.has("may") && tags.has("you")) return hasAny(tags, "again", "cease");
  return tags.has("again") && tags.has("not") && tags.has("i") && / (?:need|prefer|care about|require) /.test(text);
}

/** Whether the clause says what it takes back, or leaves that to a neighbour. */
export function namesItsObject({ tokens }: ParsedClause): boolean {
  return tokens.some((token) => isSubstance(token) && !is(token, "revoke", "undo") && token.text !== "thing");
}

export function namesARule(clause: ParsedClause): boolean {
  const { tags } = clause;
  return namesItsObject(clause) &&
    (hasAny(tags, "mySaying", "lapsed") || (tags.has("ruleWord") && !hasAny(tags, "product", "code", "name")));
}
