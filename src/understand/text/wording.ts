import type { Clause } from "./clauses.ts";
import { anyIs, is, isNoun, reads, type Token } from "./token.ts";

/** Words that introduce a rule and are no part of it. */
function isOpener(token: Token, next: Token | undefined): boolean {
  if (is(token, "not", "verb") || is(next, "be", "wh") && !is(token, "filler")) return false;
  // "Man pages" and "important files" only start like chatter.
  const describes = is(token, "filler") && !is(token, "han") && next !== undefined && isNoun(next);
  if (describes || reads(token, "good", "好", "行")) return false;
  // "Save in memory" leads into a rule, where "write down" may be one.
  if (is(token, "save") && / (?:in|into|to) /.test(token.text)) return true;
  return is(token, "filler", "aside", "remember", "reminder", "vexed", "canYou", "bracket") ||
    token.text === "please" ||
    token.text === "pls" || token.text === "了";
}

/** The user's own characters for a run of clauses, without the chatter at either end. */
export function wordingOf(clauses: readonly Clause[]): string {
  return sliceOf(clauses[0].line, clauses.flatMap((clause) => clause.tokens));
}

export function sliceOf(line: string, tokens: readonly Token[]): string {
  let first = 0;
  let last = tokens.length - 1;
  // In "jot down somewhere that I use Zsh" the rule starts after "that".
  const asksToKeep = tokens.slice(0, 4).findIndex((token) => is(token, "save", "remember"));
  const that = asksToKeep < 0
    ? -1
    : tokens.slice(asksToKeep, asksToKeep + 4).findIndex((token) => token.text === "that");
  if (that > 0 && asksToKeep + that + 2 < last && !anyIs(tokens.slice(0, asksToKeep), "not")) {
    first = asksToKeep + that + 1;
  }
  while (first < last && isOpener(tokens[first], tokens[first + 1])) first++;
  if (first > 0 && first < last && ["that", "to"].includes(tokens[first].text)) first++;
  while (last > first && is(tokens[last], "aside", "please")) last--;
  // Symbols are no tokens, but belong to the words that they touch: --force, select *, git add .
  let start = tokens[first].start;
  let end = tokens[last].end;
  while (start > 0 && "-~/$#<@%[".includes(line[start - 1])) start--;
  end += /^(?: ?[^\s\w\u3400-\u9fff,;:.!?，。；：！？—…-]| \.(?!\w))*/.exec(line.slice(end, end + 12))![0].length;
  // A rule from inside a quotation leaves both marks behind.
  return line.slice(start, end).replace(/^([^"“「]*)["”」]$/, "$1").replace(/\s+/g, " ").trim();
}
