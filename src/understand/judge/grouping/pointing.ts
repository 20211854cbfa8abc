import { hasAny, is, isNoun, isSubstance, namesTopic, reads } from "../../text/token.ts";
import { isOneOf, type ParsedClause } from "../forms/form.ts";

/** Whether a clause says for itself that it lasts. */
export function hasOwnCue({ tags }: ParsedClause): boolean {
  return hasAny(tags, "henceforth", "always", "each", "cease", "usually", "prefer", "remember", "label") ||
    hasAny(tags, "everywhere", "yourWork") || (tags.has("again") && tags.has("not"));
}

/** Whether a clause has no object of its own, as in "never do that again" or 以后少用. */
export function pointsBack(clause: ParsedClause): boolean {
  if (!isOneOf(clause.form, "order", "taste", "wish", "fragment")) return false;
  if (!clause.tokens.some(isSubstance)) return true;
  return clause.chinese ? pointsBackInChinese(clause) : pointsBackInEnglish(clause);
}

function pointsBackInEnglish({ tokens }: ParsedClause): boolean {
  const at = tokens.findIndex((token) => is(token, "it"));
  if (at < 0) return reads(tokens.at(-1), "to");
  const [previous, pointer, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  // A noun before the pointer is most likely what it points at, unless the clause ends in "for that".
  if (tokens.slice(0, at).some((token) => isNoun(token) || token.text.includes(" the "))) {
    return !next && is(previous, "prep") && pointer.text === "that";
  }
  // "That" also opens a clause, and "this" a noun phrase.
  if (!next || !reads(pointer, "that", "this", "these", "those", "one")) return true;
  if (is(next, "henceforth", "each", "always")) return true;
  return !isSubstance(next) && !is(next, "be", "aux", "i", "we", "you", "the", "a");
}

/** Chinese mostly drops the object instead of using a pronoun. */
function pointsBackInChinese({ tokens, tags, subject }: ParsedClause): boolean {
  if (tags.has("it")) {
    return tokens.filter((token) => namesTopic(token) && isNoun(token)).length <= 1 && !hasAny(tags, "style", "tool");
  }
  if (tokens.some(namesTopic) || subject?.some(isNoun) || tokens.filter(isSubstance).length > 2) return false;
  const last = tokens.findLast((token) => !is(token, "filler", "aux", "henceforth", "again", "adverb", "please"));
  const needsNoObject = is(last, "conduct") && last!.text.length > 1;
  return is(last, "han") && is(last, "verb", "not", "all") && !needsNoObject;
}

/** 我看不惯波浪号，以后说话别带: a lasting order with no topic takes it from the clause before. */
export function borrowsTopic(clause: ParsedClause, before: ParsedClause): boolean {
  const { form, tokens, tags, chinese } = clause;
  if (form !== "order" || !hasOwnCue(clause)) return false;
  const hasTopic = tokens.some((token) => namesTopic(token) && !is(token, "verb", "actor"));
  const endsOnVerb = chinese && !tags.has("craft") &&
    is(tokens.findLast((token) => !is(token, "filler", "aux")), "verb");
  if (before.form === "taste" || hasAny(before.tags, "complaint", "address")) return !hasTopic || endsOnVerb;
  return !hasTopic && endsOnVerb && before.form !== "question" && tokens.filter(isSubstance).length < 3;
}

/** "Give the steps for that from now on", 以后按它的界面说: a pronoun in the rule stands for the thing just described. */
export function citesWhatCameBefore(clause: ParsedClause, before: ParsedClause): boolean {
  if (!hasOwnCue(clause) || !isOneOf(before.form, "claim", "self", "practice", "taste", "report")) return false;
  return clause.tokens.some((token, at, tokens) =>
    reads(token, "它", "它们", "这点") ||
    (token.text === "that" && is(tokens[at - 1], "prep") && !(tokens[at + 1] && isSubstance(tokens[at + 1])))
  );
}

/** "Always use this format" and 以后都这么写 name no format. */
export function pointsAtItsObject({ tokens, tags, chinese }: ParsedClause): boolean {
  if (!tags.has("this")) return false;
  if (chinese) return !tokens.some(isNoun);
  const at = tokens.findIndex((token) => is(token, "this"));
  return !tokens.slice(0, at).some(isNoun) && tokens.filter(isSubstance).length < 3 &&
    !hasAny(tags, "name", "tool", "quote", "unasked");
}
