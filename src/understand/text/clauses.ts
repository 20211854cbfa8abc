import type { Tag } from "../words/tags.ts";
import { withSenses } from "./senses.ts";
import { anyIs, is, isBaseVerb, isSubstance, reads, tagsOf, type Token } from "./token.ts";
import { tokenize } from "./tokenize.ts";

/** How a clause follows the one before it. */
export type Link = "sentence" | "comma" | "colon" | "and" | "but" | "then" | "so" | "because" | "aside";

export interface Sentence {
  text: string;
  /** Ends with a question mark. */
  asked: boolean;
}

export interface Clause {
  /** The line that the offsets of the tokens refer to. */
  line: string;
  sentence: Sentence;
  tokens: Token[];
  tags: Set<Tag>;
  link: Link;
  /** What separates it from the next clause. */
  ending: Link;
  /** The connective that opened it, which `link` does not show at the start of a sentence. */
  opener: Link;
  chinese: boolean;
}

/** In tokens. */
const LONGEST_CLAUSE = 60;
const CONNECTIVES = ["aside", "and", "but", "then", "so", "because"] as const;

/** Splits one line into clauses, at punctuation and wherever a run-on sentence starts a new thought. */
export function clausesOf(line: string): Clause[] {
  const clauses: Clause[] = [];
  const tokens = tokenize(line);
  let from = 0;
  for (let at = 0; at <= tokens.length; at++) {
    if (at < tokens.length && !is(tokens[at], "stop")) continue;
    if (at > from) {
      const words = tokens.slice(from, at);
      const text = line.slice(tokens[from].start, tokens[at]?.end);
      splitSentence(line, { text, asked: /[?？]$/.test(text) && !isPoliteRequest(words) }, words, clauses);
    }
    from = at + 1;
  }
  return clauses;
}

/** "Could you note that...?" and "..., ok?" end in a question mark and ask nothing. */
function isPoliteRequest(tokens: Token[]): boolean {
  return anyIs(tokens.slice(0, 3), "canYou", "save") ||
    is(tokens.at(-1), "filler", "please") && tokens.at(-1)!.text !== "right";
}

function splitSentence(line: string, sentence: Sentence, tokens: Token[], clauses: Clause[]): void {
  let current: Token[] = [];
  let link: Link = "sentence";
  let opener: Link = link;
  let inBrackets = false;
  const close = (ending: Link): void => {
    if (current.length) {
      const words = current.length > LONGEST_CLAUSE ? [unread(current)] : withSenses(current);
      const tags = tagsOf(words);
      clauses.push({ line, sentence, tokens: words, tags, link, ending, opener, chinese: tags.has("han") });
      link = opener = ending;
    } else if (ending !== "comma" && opener !== "aside") {
      opener = ending;
      if (link !== "sentence") link = ending;
    }
    current = [];
  };
  for (const [at, token] of tokens.entries()) {
    if (is(token, "bracket")) inBrackets = "(（".includes(token.text) && at + 1 < tokens.length;
    if (is(token, "pause")) {
      if (!inBrackets) close(":：-—–".includes(token.text[0]) ? "colon" : "comma");
      continue;
    }
    const connective = inBrackets ? undefined : connectiveAt(tokens, at, current);
    if (connective) close(connective);
    else if (!inBrackets && current.length > 1 && startsRunOn(tokens, at)) close("comma");
    if (!connective || connective === "because") current.push(token);
  }
  close("sentence");
}

/** Stands in for a clause too long to be a rule, and keeps its neighbours from leaning on it. */
function unread(tokens: Token[]): Token {
  return { text: "", start: tokens[0].start, end: tokens.at(-1)!.end, tags: ["wh", "once", "unknown"] };
}

function connectiveAt(tokens: Token[], at: number, current: Token[]): Link | undefined {
  const token = tokens[at];
  const connective = CONNECTIVES.find((tag) => is(token, tag));
  if (!connective || is(token, "when")) return;
  if (!current.length) return connective;
  const next = tokens[at + 1];
  if (is(current.at(-1), "whenEnd")) return;
  if (is(token, "han")) return connective === "aside" || connective === "because" ? connective : undefined;
  if (connective === "because" || connective === "so") return isDegree(tokens, at) ? undefined : connective;
  if (connective === "aside") return token.text !== "also" || is(next, "henceforth", "i", "we") ? "aside" : undefined;
  return opensClause(next) && !(connective === "and" && sharesObject(current, next)) ? connective : undefined;
}

/** "Always stage and commit the log", "before and after each join" */
function sharesObject(before: Token[], next: Token): boolean {
  const last = before.at(-1)!;
  if (is(last, "when")) return is(next, "when");
  const isBareVerb = isBaseVerb(last) && !last.text.includes(" ") && !before.slice(0, -1).some(isSubstance);
  return isBareVerb && isBaseVerb(next) && anyIs(before, "always", "not", "henceforth");
}

/** "So high", "as short as it gets" and "until I say so" give no reason. */
function isDegree(tokens: Token[], at: number): boolean {
  if (is(tokens[at + 1], "adverb") || reads(tokens[at - 2], "as")) return true;
  if (tokens[at].text !== "so") return false;
  const rest = tokens.slice(at + 1, at + 7);
  return reads(tokens[at - 1], "if", "say", "unless i say", "until i say") || is(rest[0], "pause") ||
    reads(rest[1], "that", "as", "as it") && !is(rest[0], "verb") ||
    !anyIs(rest, "verb", "aux", "must", "may", "not", "cease", "i", "we", "you", "it", "the");
}

function opensClause(token: Token | undefined): boolean {
  if (is(token, "verb")) return isBaseVerb(token);
  return is(
    token,
    "henceforth",
    "always",
    "each",
    "cease",
    "remember",
    "reminder",
    "label",
    "later",
    "usually",
    "aside",
  ) ||
    is(token, "i", "we", "you", "please", "canYou", "when", "not");
}

/** Where a lasting statement starts with no punctuation before it. */
function startsRunOn(tokens: Token[], at: number): boolean {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (is(token, "han") || is(previous, "when", "wh", "aux", "must", "it", "remember", "reminder", "you", "canYou")) {
    return false;
  }
  if (is(previous, "henceforth") && at > 2 && is(token, "i")) {
    return anyIs(tokens.slice(Math.max(0, at - 12), at), "not");
  }
  if (
    is(token, "henceforth") && is(next, "i") &&
    tokens.slice(Math.max(0, at - 6), at).some((word) => word.text === "do not")
  ) return false;
  if (is(token, "henceforth")) return opensClause(next) && !is(next, "please", "aside", "when") && !is(previous, "me");
  if (token.text === "now") return is(next, "verb") && opensClause(next) && !is(previous, "i", "we");
  if (is(token, "please")) return is(next, "always", "cease", "remember", "not");
  return is(token, "i", "we") && is(next, "always", "prefer", "dislike") && !is(previous, "hearsay", "bygone");
}
