// Wishes that are no rule, whatever their odds.
import { hasAny, is, isNoun, isSubstance } from "../text/token.ts";
import { governs } from "./evidence/doubt.ts";
import { isExplicit, type View } from "./evidence/view.ts";
import { isOneOf, type ParsedClause } from "./forms/form.ts";
import { hasOwnCue, pointsAtItsObject, pointsBack } from "./grouping/pointing.ts";
import { mayBeRule } from "./rows.ts";

export const isExcluded = (view: View): boolean =>
  !mayBeRule(view) || !saysSomething(view) || isHearsay(view) || pausesTheWork(view) || isJobToRecord(view) ||
  isForAGame(view);

/** What somebody else says is no wish of the user's, until the user takes it up. */
const isHearsay = (view: View): boolean => governs(view, "hearsay") && !isExplicit(view) && !view.cues.has("adopt");

/** "Explain it, don't change any code" holds until the user has an answer, unless another clause makes it a routine. */
const pausesTheWork = (view: View): boolean =>
  view.wish.clauses.some(bansAllWork) && !isExplicit(view) && !hasAny(view.cues, "unasked", "when", "whenEnd") &&
  view.wish.clauses.every((clause) => bansAllWork(clause) || !hasOwnCue(clause));

const ANY_CHANGE = /^(?:(?:change|modify|edit|touch|write)(?:code|anything)|(?:修?改|改?动|写)(?:代码|程式码?))$/;

function bansAllWork({ tokens }: ParsedClause): boolean {
  const at = tokens.findIndex((token) => is(token, "not"));
  if (at < 0) return false;
  // "Don't change anything just explain" starts a second order.
  const end = tokens.findIndex((token, place) => place > at && token.text === "just" && is(tokens[place + 1], "verb"));
  const banned = tokens.slice(at + 1, end < 0 ? undefined : end).filter((token) =>
    isSubstance(token) || token.text === "anything"
  );
  return ANY_CHANGE.test(banned.map(({ text }) => text).join(""));
}

/** In "fix the login bug and add that to CLAUDE.md" it is the outcome that is to be recorded. */
const isJobToRecord = ({ form, head, own, frame }: View): boolean =>
  form === "order" && frame.has("save") && frame.has("it") && !hasOwnCue(head) &&
  !hasAny(own, "not", "when", "whenEnd", "all") &&
  (is(head.verb, "task") && hasAny(own, "the", "this") || own.has("wh") && own.has("we"));

/** 'Add to the instructions: "press space to jump"' names neither the agent's rules nor its work. */
const isForAGame = ({ wish, head, own, namesWork }: View): boolean =>
  !namesWork && !own.has("conduct") && !hasOwnCue(head) && !is(head.tokens[0], "not") &&
  wish.frames.some(({ tokens }) => tokens.some((token) => is(token, "save") && is(token, "ruleWord")));

/** "Never do that again" and "stop changing" mean nothing once the conversation is gone. "Stop guessing" does. */
function saysSomething({ form, wish, tokens, head }: View): boolean {
  const substance = tokens.filter(isSubstance);
  const isAlone = wish.clauses.length === 1 && !wish.prefix.length;
  if (isAlone && substance.length < 3 && !hasAny(head.tags, "style", "tool", "unasked", "risk") && pointsBack(head)) {
    return false;
  }
  if (isAlone && pointsAtItsObject(head)) return false;
  const hasTopic = substance.some((token) =>
    (isNoun(token) && !is(token, "quote")) || is(token, "plural", "conduct", "craft", "talk", "tool")
  );
  if (hasTopic || !isOneOf(form, "order", "taste")) return hasTopic;
  if (head.tags.has("quote")) return head.chinese || hasAny(head.tags, "verb", "conduct");
  if (form === "taste") return false;
  if (head.tags.has("unasked") && (head.chinese || head.tags.has("risk"))) return true;
  return substance.length > 1 && (head.chinese || hasAny(head.tags, "the", "you", "me", "all"));
}
