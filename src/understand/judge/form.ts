import type { Clause } from "../text/clauses.ts";
import { hasAny, is, type Token } from "../text/token.ts";
import { chineseShape } from "./form-chinese.ts";
import { englishShape } from "./form-english.ts";

/** The grammatical job of a clause. */
export type Form =
  | "order" // use tabs; you should ask first
  | "taste" // I prefer tabs
  | "wish" // I want tabs
  | "practice" // we use tabs
  | "self" // I'm on Windows
  | "norm" // commits should be small
  | "claim" // tests live next to the source
  | "fragment" // tabs over spaces
  | "condition" // when you write Go
  | "marker" // from now on; that's the rule
  | "question"
  | "report";

export interface Shape {
  form: Form;
  /** The main verb. */
  verb?: Token;
  /** Who or what has to behave, when it is not the agent. */
  subject?: Token[];
}

export interface ParsedClause extends Clause, Shape {}

export function parse(clause: Clause): ParsedClause {
  const shape: Shape = isMarker(clause) ? { form: "marker" } : clause.chinese ? chineseShape(clause) : englishShape(
    clause.tokens,
    clause.sentence.asked && clause.ending === "sentence",
    clause.link === "sentence" && clause.ending === "sentence",
  );
  return { ...clause, ...shape };
}

/** Whether a token names something, as opposed to holding a sentence together. */
export function isSubstance(token: Token): boolean {
  return namesTopic(token) || is(token, "unknown", "verb", "number", "symptom");
}

export function namesTopic(token: Token): boolean {
  return is(token, "craft", "code", "tool", "talk", "style", "setup", "role", "trait", "product", "name", "quote");
}

/** A marker says how long its neighbours hold, and nothing of its own. */
function isMarker(clause: Clause): boolean {
  const { tokens, tags, ending } = clause;
  if (saysWhatToDo(clause)) return false;
  if (!tokens.some(isSubstance)) return !tags.has("not") || ending === "colon" || tags.has("vexed");
  // "Keep that in mind for install steps" adds nothing to the fact before it.
  if (
    tags.has("adopt") && !tags.has("not") &&
    !tokens.slice(0, tokens.findIndex((token) => is(token, "adopt"))).some(namesTopic)
  ) return true;
  if (tokens.some((token) => namesTopic(token) && !isAboutTheTalkItself(token, clause))) return false;
  return isRefrain(clause) || announcesRule(clause);
}

/** Has cue words only, yet is a question, a withdrawal, a condition or a ban such as "never do that again". */
function saysWhatToDo({ tokens, tags }: Clause): boolean {
  if (hasAny(tags, "lapsed", "revoke", "undo")) return true;
  if (tags.has("wh") && !hasAny(tags, "save", "vexed", "always", "henceforth")) return true;
  if (tokens.some((token) => is(token, "each") && /(?:every|each) (?!time)/.test(token.text))) return true;
  if (tags.has("vexed") && is(tokens.at(-2), "not")) return true;
  return tags.has("not") && (tags.has("again") || (tags.has("cease") && tags.has("it")));
}

function isAboutTheTalkItself(token: Token, { tags }: Clause): boolean {
  return ["project", "跟我", "说"].includes(token.text) || (tags.has("save") && is(token, "code"));
}

/** "That goes for every project", 我一直是这个口味. */
function isRefrain({ tokens, tags }: Clause): boolean {
  if (tags.has("not")) return false;
  if (is(tokens[0], "it") && hasAny(tags, "always", "everywhere", "henceforth", "yourWork")) return true;
  return hasAny(tags, "always", "henceforth", "broadly") && hasAny(tags, "it", "ruleWord") && tokens.length < 8 &&
    !tokens.some((token) => is(token, "verb") && !is(token, "manner"));
}

/** "A few ground rules:", "lesson for next time,", 说个长期的. Whatever else it says, it must end on its cue or a colon. */
function announcesRule({ tokens, tags, ending }: Clause): boolean {
  const isCue = (token: Token): boolean =>
    is(token, "label", "save", "vexed", "remember", "ruleWord", "henceforth", "later", "durable", "usually");
  const last = tokens.findLastIndex(isCue);
  if (
    last < 0 || (ending !== "colon" && tokens.slice(last + 1).some((token) => isSubstance(token) && !is(token, "code")))
  ) return false;
  if (hasAny(tags, "label", "save", "vexed")) return true;
  if (tags.has("ruleWord")) return hasAny(tags, "my", "me", "you", "henceforth", "remember");
  if (tags.has("not")) return false;
  return ending === "colon" || tags.has("it") ||
    (ending === "comma" && !tokens.some((token) => is(token, "verb") && token.text !== "说"));
}
