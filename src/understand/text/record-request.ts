import { lazy } from "../../platform/lazy.ts";
import { memoize } from "../../platform/memoize.ts";
import {
  CHINESE_REQUESTS,
  ENDINGS,
  ENGLISH_REQUESTS,
  HINTS,
  POINTER_WORD,
  UNOWNED_PLACE,
} from "../words/record-requests.ts";
import type { Tag } from "../words/tags.ts";
import { HAN } from "./fold.ts";
import { anyIs, is, isSubstance, mark, reads, type Token } from "./token.ts";

const english = lazy(() => new RegExp(ENGLISH_REQUESTS.join("|"), "g"));
const chinese = lazy(() => new RegExp(CHINESE_REQUESTS.join("|"), "g"));
const opening = memoize((pattern: string) => new RegExp(`^(?:${pattern})`));

/** A shorter quotation is a name. */
const FEWEST_QUOTED_WORDS = 3;
const LONGEST_ENDING = 100;
/** In tokens: "why did you", "how do I". */
const LONGEST_OPENING = 4;

/** Opens a quotation. One that the user asks to have recorded is the user's own word. */
type WordsIn = (quotation: Token) => Token[];

interface Request {
  start: number;
  end: number;
  /** Where its rule stands, when the wording shows it. */
  rule?: "before" | "after";
}

function requestsIn(text: string): Request[] {
  const patterns = HAN.test(text) ? [chinese(), english()] : [english()];
  const matches = patterns.flatMap((pattern) => [...text.matchAll(pattern)]).sort((a, b) => a.index - b.index);
  return matches.map(({ 0: words, index: start }) => {
    const end = start + words.length;
    const ending = (pattern: string): number =>
      opening(pattern).exec(text.slice(end, end + LONGEST_ENDING))?.[0].length ?? 0;
    const points = POINTER_WORD.test(words);
    const reason = ending(points ? ENDINGS.reasonAfterPointer : ENDINGS.reason);
    if (reason) return { start, end: end + reason, rule: "before" };
    const leadIn = ending(points ? ENDINGS.leadInAfterPointer : ENDINGS.leadIn);
    return { start, end: end + leadIn, rule: leadIn ? "after" : points ? "before" : undefined };
  });
}

/** Joins the words of each request to record a rule into one token, set off from the rule. `text` is their folded line. */
export function withRecordRequests(tokens: Token[], text: string, wordsIn: WordsIn): Token[] {
  if (!HINTS.some((hint) => text.includes(hint))) return tokens;
  const joined: Token[] = [];
  let at = 0;
  for (const request of requestsIn(text)) {
    while (at < tokens.length && tokens[at].end <= request.start) joined.push(tokens[at++]);
    // Within a quotation it asks nothing.
    if (is(tokens[at], "quote") || isRefused(joined)) continue;
    const first = at;
    while (at < tokens.length && tokens[at].start < request.end) at++;
    // The request may end inside "should not", which the rule cannot do without.
    if (at > first && tokens[at - 1].end > request.end && is(tokens[at - 1], "not")) at--;
    if (at === first) continue;
    const [start, end] = [tokens[first].start, tokens[at - 1].end];
    const next = is(tokens[at], "pause") ? at + 1 : at;
    const before = followsQuotation(joined) ? quotedRule(joined.at(-1), wordsIn) : undefined;
    const after = endsClause(tokens[next + 1]) ? quotedRule(tokens[next], wordsIn) : undefined;
    const rule = before ? "before" : after ? "after" : request.rule;
    const followsAnd = reads(joined.at(-1), "and");
    if (followsAnd) joined.pop();
    // 可以把“…”写进规则吗 asks politely, and allows nothing.
    if (before) joined.splice(is(joined.at(-3), "may") ? -3 : -2, Infinity, ...before);
    if (before || followsAnd || rule === "after") joined.push(mark(",", start, "pause"));
    joined.push(requestToken(text, { start, end, rule }));
    if (rule === "after") joined.push(mark(":", end, "pause"), ...after ?? []);
    if (after) at = next + 1;
  }
  return joined.concat(tokens.slice(at));
}

/** 把“…”写进规则 */
const followsQuotation = (before: Token[]): boolean => reads(before.at(-2), "把", "将") && is(before.at(-1), "quote");

const endsClause = (token: Token | undefined): boolean => !token || is(token, "stop", "pause", "please");

/** "Don't add to CLAUDE.md…" and "why did you add…" ask for nothing to be recorded. */
function isRefused(before: Token[]): boolean {
  const near = before.slice(-LONGEST_OPENING, followsQuotation(before) ? -2 : undefined);
  const from = near.findLastIndex((token) => isSubstance(token) || is(token, "stop", "pause", "and", "it", "me"));
  return anyIs(near.slice(from + 1), "not", "wh", "complaint");
}

function quotedRule(token: Token | undefined, wordsIn: WordsIn): Token[] | undefined {
  const words = is(token, "quote") ? wordsIn(token!) : [];
  return words.length >= FEWEST_QUOTED_WORDS ? words : undefined;
}

function requestToken(line: string, { start, end, rule }: Request): Token {
  const text = line.slice(start, end);
  const tags: Tag[] = ["save"];
  if (rule === "before") tags.push("it");
  if (UNOWNED_PLACE.test(text)) tags.push("ruleWord");
  if (HAN.test(text)) tags.push("han");
  return { text, start, end, tags };
}
