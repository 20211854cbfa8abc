import { anyReads, hasAny, is, isNoun, isSubstance, reads } from "../../text/token.ts";
import { isOneOf, type ParsedClause } from "../forms/form.ts";
import type { Wish } from "./wish.ts";

const LONGEST_BACKGROUND = 12;

/** The clauses just before a rule that it would be the poorer without. `kept` are rules of their own. */
export function backgroundOf(
  { follows, prefix, clauses: [first] }: Wish,
  kept: Set<Wish>,
): ParsedClause[] {
  if (!follows || prefix.length || kept.has(follows)) return [];
  const { head, clauses } = follows;
  if (head.form === "question" || head.tags.has("once")) return [];
  if (clauses.some(({ tokens }) => tokens.length > LONGEST_BACKGROUND)) return [];
  if (opensOnPronoun(first) && !is(head.verb, "task")) return clauses;
  if (head.sentence !== first.sentence) return [];
  if (tellsOfTheUser(head) || tellsOfTheChange(head, first) || lacksItsObject(first, head)) return clauses;
  const earlier = follows.follows;
  const isReason = earlier?.head.sentence === head.sentence && !kept.has(earlier) && tellsOfTheUser(earlier.head);
  return isReason ? [...earlier.clauses, ...clauses] : [];
}

/** Verbs after which "that" opens a clause. */
const TAKES_CLAUSE = "ensure,assume,check,verify,confirm,know,note,say,tell me,mention,understand,prefer,require".split(
  ",",
);

/** "I think in inches. Use them when…", "drop that word for good" */
function opensOnPronoun({ tokens, tags }: ParsedClause): boolean {
  if (hasAny(tags, "remember", "save")) return false;
  const at = tokens.findIndex((token) => isNoun(token) || reads(token, "them", "that", "those", "that way"));
  return is(tokens[at], "it") && is(tokens[at - 1], "verb", "undo") && !reads(tokens[at - 1], ...TAKES_CLAUSE);
}

/** "I only have an iPhone, so...", 我英语不好，… */
function tellsOfTheUser({ tokens, tags, form, chinese }: ParsedClause): boolean {
  if (!is(tokens[0], "i") || hasAny(tags, "it", "this", "the", "you", "want", "must", "task", "vexed")) return false;
  if (hasAny(tags, "ed", "symptom", "product", "bygone") || reads(tokens.at(-1), "了")) return false;
  return chinese || isOneOf(form, "self", "claim", "practice");
}

/** "We replaced Conan with vcpkg, always use vcpkg" names the old choice only in its first half. */
function tellsOfTheChange(before: ParsedClause, rule: ParsedClause): boolean {
  if (!before.tags.has("changed") && !anyReads(before.tokens, "replaced", "换成", "改成")) {
    return false;
  }
  return rule.tokens.some((name) => isNoun(name) && before.tokens.some(({ text }) => text === name.text));
}

/** 每张图片都要写 alt，以后别漏: Chinese leaves out an object that has just been named. */
function lacksItsObject({ tokens, tags, chinese }: ParsedClause, before: ParsedClause): boolean {
  if (!chinese || is(before.verb, "task") || reads(before.tokens.at(-1), "了") && !before.tags.has("complaint")) {
    return false;
  }
  const last = tokens.findLast((token) => !is(token, "filler", "aux"));
  if (is(last, "be", "must")) return true;
  const endsOnBareVerb = last?.text.length === 1 && isSubstance(last) && is(last, "han");
  return endsOnBareVerb && tags.has("not") && !hasAny(tags, "craft", "tool", "code", "style");
}
