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
  const shape: Shape = isMarker(clause)
    ? { form: "marker" }
    : clause.chinese
    ? chineseShape(clause)
    : englishShape(clause.tokens, clause.sentence.asked && clause.ending === "sentence", clause.link === "sentence" && clause.ending === "sentence");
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
function isMarker({ tokens, tags, ending }: Clause): boolean {
  if (tags.has("vexed") && is(tokens.at(-2), "not")) return false;
  if (tags.has("not") && (tags.has("again") || (tags.has("cease") && tags.has("it")))) return false;
  if (tags.has("wh") && !hasAny(tags, "save", "vexed", "always", "henceforth")) return false;
  if (!tokens.some(isSubstance)) return !tags.has("not") || ending === "colon" || tags.has("vexed");
  if (hasAny(tags, "lapsed", "revoke", "undo")) return false;
  if (tokens.some((token) => namesTopic(token) && token.text !== "project" && token.text !== "跟我" && !(tags.has("save") && is(token, "code")))) return false;
  // "That goes for every project"
  if (is(tokens[0], "it") && hasAny(tags, "always", "everywhere", "henceforth", "yourWork") && !tags.has("not")) return true;
  // "Not now, not ever", 我一直是这个口味
  const isRefrain = hasAny(tags, "always", "henceforth", "broadly") && hasAny(tags, "it", "ruleWord") && !tags.has("not") && tokens.length < 8;
  if (isRefrain && !tokens.some((token) => is(token, "verb") && !is(token, "manner"))) return true;
  const frames = hasAny(tags, "label", "save", "vexed") || (tags.has("ruleWord") && hasAny(tags, "my", "henceforth", "remember")) ||
    (hasAny(tags, "remember", "henceforth") && (ending === "colon" || (tags.has("it") && !tags.has("not"))));
  const last = tokens.findLastIndex((token) => is(token, "label", "save", "vexed", "remember", "ruleWord", "henceforth"));
  return frames && (ending === "colon" || !tokens.slice(last + 1).some((token) => isSubstance(token) && !is(token, "code")));
}
