import { hasAny, is, tagsOf, type Token } from "../text/token.ts";
import { isSubstance, namesTopic, type ParsedClause } from "./form.ts";
import type { Wish } from "./wishes.ts";

export const hasOwnCue = ({ tags }: ParsedClause): boolean =>
  hasAny(
    tags,
    "henceforth",
    "always",
    "each",
    "cease",
    "usually",
    "prefer",
    "remember",
    "label",
    "everywhere",
    "yourWork",
  ) ||
  (tags.has("again") && tags.has("not"));

const isNoun = (token: Token): boolean => isSubstance(token) && !is(token, "verb");

/** Whether a clause has no object of its own, as in "never do that again" or 以后少用. */
export function pointsBack(clause: ParsedClause): boolean {
  const { form, tokens, tags, chinese } = clause;
  if (form !== "order" && form !== "taste" && form !== "wish" && form !== "fragment") return false;
  const last = tokens.findLast((token) => !is(token, "filler", "aux", "henceforth", "again", "adverb", "please"));
  const pointer = tokens.findIndex((token) => is(token, "it"));
  if (!tokens.some(isSubstance)) return true;
  if (pointer < 0) {
    if (chinese) {
      return !tokens.some(namesTopic) && !clause.subject?.some(isNoun) && tokens.filter(isSubstance).length <= 2 &&
        is(last, "han") && is(last, "verb", "not", "all") &&
        !(is(last, "conduct") && last!.text.length > 1 && !is(last, "risk"));
    }
    return last?.text === "to" ||
      (tags.has("remember") && tokens.some((token) => / (?:that|this|it) /.test(token.text)));
  }
  const [previous, next] = [tokens[pointer - 1], tokens[pointer + 1]];
  if (chinese) {
    return tokens.filter((token) => namesTopic(token) && isNoun(token)).length <= 1 && !hasAny(tags, "style", "tool");
  }
  // A noun before the pointer is most likely what it points at, unless the clause ends in "for that".
  if (tokens.slice(0, pointer).some(isNoun)) return !next && is(previous, "prep") && tokens[pointer].text === "that";
  // "That" also opens a clause, and "this" a noun phrase.
  const isPronoun = !["that", "this", "these", "those", "one"].includes(tokens[pointer].text);
  return isPronoun || !next || !(isSubstance(next) || is(next, "be", "aux", "i", "we", "you", "the", "a"));
}

/** Whether a clause completes the wish before it rather than making a rule of its own. */
export function continues(wish: Wish, clause: ParsedClause): boolean {
  const { link, form, tags, tokens } = clause;
  if (link === "aside" || tags.has("once") || (is(clause.verb, "task") && !tags.has("not"))) return false;
  if (link === "sentence") {
    return pointsBack(clause) &&
      (hasOwnCue(clause) || (wish.head.tags.has("complaint") && form === "order" && !hasAny(tags, "undo", "task"))) &&
      wish.head.form !== "question";
  }
  if (
    form === "order" && wish.head.form === "claim" && wish.head.tags.has("i") && !hasOwnCue(clause) && link !== "so"
  ) return false;
  if (pointsBack(clause) && (hasOwnCue(clause) || wish.head.tags.has("complaint"))) return true;
  if (explainsItself(wish.head, clause)) return true;
  if (
    clause.chinese && is(tokens[0], "i", "filler", "unknown") && tags.has("i") && !tags.has("unasked") &&
    !tags.has("not") && !hasAny(tags, "craft", "talk")
  ) return false;
  // In "the bot should be brief and never swear" the second verb has the same subject.
  if (
    link === "and" && form === "order" && wish.head.subject && !clause.chinese &&
    !is(tokens[0], "henceforth", "you", "i", "please", "aside")
  ) return true;
  if (link === "because" || form === "question" || ["report", "question"].includes(wish.head.form)) return false;
  if (form === "condition" || is(tokens[0], "unasked", "contrast") || link === "but") {
    return form !== "report" || tags.has("unasked");
  }
  if (clause.chinese && link === "and" && tags.has("must") && hasOwnCue(wish.head) && !standsAlone(clause)) return true;
  if (
    form === "report" || form === "self" || isTask(clause) ||
    tags.has("datum") && !tags.has("not") && form === "fragment"
  ) return false;
  if (link === "so") return (form === "order" || form === "norm") && !hasOwnCue(clause);
  if (link === "then") {
    return hasAny(wish.head.tags, "when", "whenEnd") ||
      wish.head.tokens.some((token) => token.text === "first" || token.text === "先");
  }
  const before = tagsOf(wish.clauses.flatMap((member) => member.tokens));
  if (form === "fragment" && is(tokens[0], "not") && (is(tokens[1], "prep") || tokens[0].text === "not")) return true;
  if (
    link === "and" && !hasOwnCue(clause) && !tags.has("not") && sharesObjectOrOccasion(wish.clauses.at(-1)!, clause)
  ) return true;
  if (!wish.clauses.some(hasOwnCue) && !wish.frames.length && hasOwnCue(clause)) {
    return isReplacement(wish.head, clause);
  }
  if (tags.has("not") !== before.has("not")) {
    return isReplacement(wish.head, clause) || (!standsAlone(clause) && !isNextStep(wish.head, clause));
  }
  if (wish.head.form === "self") return form !== "taste" && !hasOwnCue(clause);
  return !standsAlone(clause) && !hasOwnCue(clause) && (form !== "order" || isMoreOfTheRule(wish.head, clause));
}

/** 我看不惯波浪号，以后说话别带: an order with no topic takes it from the taste or complaint before it. */
function explainsItself(before: ParsedClause, clause: ParsedClause): boolean {
  const isGrievance = before.form === "taste" || before.tags.has("complaint") || before.tags.has("address");
  const hasTopic = clause.tokens.some((token) => namesTopic(token) && !is(token, "verb", "actor"));
  // 你又忘了类型注解，以后每个函数都要加 ends on a verb that lacks its object.
  const lacksObject = clause.chinese && is(clause.tokens.findLast((token) => !is(token, "filler", "aux")), "verb") &&
    !clause.tags.has("craft");
  return clause.form === "order" && hasOwnCue(clause) &&
    (isGrievance ? !hasTopic || lacksObject : !hasTopic &&
      (lacksObject && before.form !== "question" && clause.tokens.filter(isSubstance).length < 3 ||
        clause.tags.has("quote") && before.form === "order"));
}

/** "Stage and commit the log", "whenever I say tidy, format and sort imports". */
function sharesObjectOrOccasion(first: ParsedClause, second: ParsedClause): boolean {
  return first.tokens.at(-1) === first.verb || first.tags.has("when") || second.form !== "order";
}

/** 合完存桌面 goes on with the job. */
const isNextStep = (head: ParsedClause, { tokens }: ParsedClause): boolean =>
  !head.tags.has("each") && tokens.slice(0, 2).some((token) => token.text.endsWith("完"));

/** A further order belongs to the rule, unless it asks for one definite thing. */
function isMoreOfTheRule(head: ParsedClause, clause: ParsedClause): boolean {
  if (isNextStep(head, clause)) return false;
  return !clause.tags.has("the") || clause.tags.has("not") || (clause.link === "and" && head.form === "order");
}

/** The job that the rule was attached to. */
function isTask({ verb, tags, tokens, chinese }: ParsedClause): boolean {
  if (tags.has("not")) return false;
  if (is(verb, "task") || tags.has("canYou") || ["now", "现在", "把"].includes(tokens[0].text)) return true;
  if (tags.has("unasked")) return false;
  return hasAny(tags, "product", "this") || (chinese && tokens[0].text === "先" && tags.has("name"));
}

/** "Use X, not Y" and "no more Y, use X" are one choice. */
function isReplacement(first: ParsedClause, second: ParsedClause): boolean {
  if (first.tags.has("not") === second.tags.has("not")) return false;
  const [denied, chosen] = first.tags.has("not") ? [first, second] : [second, first];
  if (denied.form === "claim" || chosen.form === "claim" || first.form === "self") return false;
  if (denied.tags.has("tool")) return chosen.tags.has("tool") || chosen.tags.has("unknown");
  if (denied.tags.has("language")) return chosen.tags.has("language");
  return denied.form === "fragment" && ["not", "never"].includes(denied.tokens[0].text) || chosen.tags.has("contrast");
}

/** Has a topic of its own, so that it can be replaced or withdrawn alone. */
function standsAlone(clause: ParsedClause): boolean {
  const { tokens, tags, form, verb, link } = clause;
  if (pointsBack(clause) || tags.has("unasked") && !tags.has("not") && !tags.has("craft")) return false;
  const topics = tokens.filter((token) =>
    is(token, "craft", "talk", "style", "tool") && (token !== verb || is(token, "style"))
  );
  if (!topics.length) return false;
  if (form === "fragment") {
    return link === "comma" && (tags.has("not") && tags.has("style") || tokens.length > 2 && is(tokens[1], "prep"));
  }
  return tags.has("not") || hasOwnCue(clause) || is(verb, "manner", "speak") || clause.subject !== undefined ||
    form !== "order";
}
