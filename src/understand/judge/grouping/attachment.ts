import { anyReads, hasAny, is, isSubstance, isWork, reads } from "../../text/token.ts";
import { isOneOf, type ParsedClause } from "../forms/form.ts";
import { borrowsTopic, citesWhatCameBefore, hasOwnCue, pointsBack } from "./pointing.ts";
import type { Wish } from "./wish.ts";

/** Whether a clause completes the wish before it, rather than being a job or a rule of its own. */
export function continues(wish: Wish, clause: ParsedClause): boolean {
  const { head } = wish;
  const { link, form, tags } = clause;
  if (link === "aside" || tags.has("once") || (is(clause.verb, "task") && !tags.has("not"))) return false;
  if (link === "then" && tags.has("henceforth")) return false;
  if (link === "sentence") return continuesPastFullStop(head, clause);
  if (link === "comma" && form !== "report" && onlyNamesOccasion(wish)) return true;
  if (link === "comma" && isUnfinished(clause, head)) return true;
  if (needsWhatCameBefore(head, clause) || sharesSubject(head, clause)) return true;
  if (link === "because" || form === "question" || isOneOf(head.form, "report", "question")) return false;
  if (isQualification(clause)) return true;
  if (leavesTheRule(head, clause)) return false;
  if (link === "so") return isOneOf(form, "order", "norm") && !hasOwnCue(clause);
  if (link === "then") return hasAny(head.tags, "when", "whenEnd") || anyReads(head.tokens, "first", "先");
  return isSameRule(wish, clause);
}

/** "You keep doing X. Never do that again." and "Use X. Except in tests." */
function continuesPastFullStop(head: ParsedClause, clause: ParsedClause): boolean {
  const { form, tags, tokens, opener } = clause;
  if (head.form === "question") return false;
  if (reads(tokens[0], "unless") || is(tokens[0], "unasked")) {
    return form === "condition" && clause.ending === "sentence";
  }
  if (opener === "but" && isOneOf(form, "condition", "fragment") && clause.ending === "sentence") return true;
  const answersComplaint = head.tags.has("complaint") && form === "order" && !tags.has("undo");
  // 以后别用 delve 这种词 says enough for itself.
  if (clause.chinese && tokens.filter(isSubstance).length > 3) return false;
  return pointsBack(clause) && (hasOwnCue(clause) || answersComplaint);
}

/** 以后给我写脚本，把参数放在最上面: Chinese marks no condition, so the first half would pass for the whole rule. */
function onlyNamesOccasion({ clauses, head: { tags, tokens, chinese } }: Wish): boolean {
  if (!chinese || clauses.length > 1 || !hasAny(tags, "henceforth", "later")) return false;
  const last = tokens.at(-1)!;
  return !hasAny(tags, "not", "must", "always", "usually", "broadly", "pick", "style", "unasked", "changed") &&
    !anyReads(tokens, "都", "先", "就", "也", "把") && !is(last, "filler", "aux", "adverb");
}

/** Has no beginning of its own: "…, including tests", "…, for all the Zig I write", "…, never float", …，都先问我. */
function isUnfinished({ tokens, tags, form, ending, chinese }: ParsedClause, head: ParsedClause): boolean {
  const [first, second, third] = tokens;
  if (chinese) return reads(first, "都", "才") && head.form === "fragment";
  if (isOneOf(head.form, "question", "report") || head.tags.has("symptom")) return false;
  if (reads(first, "including", "such", "e.g", "eg")) return true;
  if (reads(first, "never")) {
    return is(second, "unknown", "craft", "tool") && (!third || is(third, "prep")) && form !== "report";
  }
  const endsOnRelative = hasAny(tags, "yourWork") || is(tokens.at(-2), "i", "we") && is(tokens.at(-1), "verb");
  return reads(first, "for", "in", "on") && is(second, "all") && ending === "sentence" && endsOnRelative;
}

function needsWhatCameBefore(head: ParsedClause, clause: ParsedClause): boolean {
  if (head.form === "order" && is(head.verb, "task") && !hasOwnCue(head) && clause.tags.has("henceforth")) return false;
  // "Anything that takes over a minute, run it in the background"
  const namesCases = is(head.tokens[0], "all") && head.form !== "order";
  return (pointsBack(clause) && (hasOwnCue(clause) || head.tags.has("complaint") || namesCases)) ||
    borrowsTopic(clause, head) ||
    citesWhatCameBefore(clause, head);
}

/** In "the bot should be brief and never swear" the second verb is the bot's too. */
function sharesSubject(head: ParsedClause, { link, form, tokens, chinese }: ParsedClause): boolean {
  if (link !== "and" || chinese || is(tokens[0], "henceforth", "you", "i", "please", "aside")) return false;
  const describes = head.subject !== undefined ||
    (head.form === "report" && !head.tags.has("complaint") && is(head.tokens[0], "it"));
  return describes && isOneOf(form, "order", "fragment");
}

/** A condition or an exception, without which the rule would say too much. */
function isQualification({ form, link, tokens, tags }: ParsedClause): boolean {
  if (form === "report" && !tags.has("unasked")) return false;
  if (form === "condition" || link === "but" || is(tokens[0], "unasked", "contrast")) return true;
  if (tokens[0].text === "not") return form === "fragment" || link === "and";
  return form === "fragment" && is(tokens[0], "not") && is(tokens[1], "prep");
}

/** Goes on to the job, or to something that the user did or will do. */
function leavesTheRule(head: ParsedClause, clause: ParsedClause): boolean {
  const { form, link, tags, tokens, chinese } = clause;
  if (isOneOf(form, "report", "self")) return true;
  if (form === "order" && head.form === "claim" && head.tags.has("i") && link !== "so") return true;
  if (tags.has("not")) return false;
  if (tags.has("canYou") || reads(tokens[0], "now", "现在", "把") || reads(tokens[1], "把")) return true;
  if (tags.has("unasked") || (chinese && link === "and" && tags.has("must"))) return false;
  if (hasAny(tags, "product", "this") || (form === "fragment" && tags.has("datum"))) return true;
  if (!chinese) return false;
  const isAboutMe = is(tokens[0], "i", "filler", "unknown") && tags.has("i") && !hasAny(tags, "craft", "talk");
  const startsJob = tokens[0].text === "先" &&
    (tags.has("name") || !head.tags.has("not") && reads(tokens[1], "做", "改", "弄", "把"));
  return isNextStep(head, clause) || isAboutMe || startsJob;
}

function isSameRule(wish: Wish, clause: ParsedClause): boolean {
  const { head, clauses, frames } = wish;
  const { form, link, tags } = clause;
  if (link === "and" && !hasOwnCue(clause) && !tags.has("not") && sharesObjectOrOccasion(clauses.at(-1)!, clause)) {
    return true;
  }
  if (isReplacement(head, clause)) return true;
  if (hasOwnCue(clause) && !frames.length && !clauses.some(hasOwnCue)) return false;
  if (tags.has("not") !== clauses.some((member) => member.tags.has("not"))) return !standsAlone(clause);
  if (hasOwnCue(clause)) return false;
  if (head.form === "self") return form !== "taste";
  const asksForOneThing = form === "order" && tags.has("the") && !tags.has("not") &&
    (link !== "and" || head.form !== "order");
  return !standsAlone(clause) && !asksForOneThing;
}

/** "Stage and commit the log", "whenever I say tidy, format and sort imports". */
function sharesObjectOrOccasion(first: ParsedClause, second: ParsedClause): boolean {
  return first.tokens.at(-1) === first.verb || first.tags.has("when") || second.form !== "order";
}

/** "Use X, never Y" and "no more Y, use X" are one choice. */
function isReplacement(first: ParsedClause, second: ParsedClause): boolean {
  if (first.tags.has("not") === second.tags.has("not")) return false;
  if (isOneOf(first.form, "claim", "self") || second.form === "claim") return false;
  const [denied, chosen] = first.tags.has("not") ? [first, second] : [second, first];
  if (denied.tags.has("tool")) return hasAny(chosen.tags, "tool", "unknown");
  if (denied.tags.has("language")) return chosen.tags.has("language");
  return (denied.form === "fragment" && reads(denied.tokens[0], "not", "never")) || chosen.tags.has("contrast");
}

/** Has a topic of its own, so that it can be replaced or withdrawn alone. */
function standsAlone(clause: ParsedClause): boolean {
  const { tokens, tags, form, verb, link, subject } = clause;
  if (pointsBack(clause) || (tags.has("unasked") && !hasAny(tags, "not", "craft"))) return false;
  if (!tokens.some((token) => isWork(token) && (token !== verb || is(token, "style")))) return false;
  if (form === "fragment") {
    return link === "comma" && ((tags.has("not") && tags.has("style")) || (tokens.length > 2 && is(tokens[1], "prep")));
  }
  return form !== "order" || subject !== undefined || tags.has("not") || hasOwnCue(clause) ||
    is(verb, "manner", "speak");
}

/** 合完存桌面 is the next step of the job. */
export function isNextStep(before: ParsedClause, { tokens }: ParsedClause): boolean {
  return !before.tags.has("each") && tokens.slice(0, 2).some((token) => token.text.endsWith("完"));
}
