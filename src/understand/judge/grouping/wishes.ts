import { clausesOf } from "../../text/clauses.ts";
import { hasAny, is } from "../../text/token.ts";
import type { ParsedClause } from "../forms/form.ts";
import { parse } from "../forms/parse.ts";
import { groupLine } from "./line.ts";
import { limits, MOST_CLAUSES, type Wish } from "./wish.ts";

const LIST_MARK =
  /^\s{0,12}(?:[-*•·・–]\s+|[-•·・](?=[^\s\d-])|\(?\d{1,2}[.)]\s+|[(（]?\d{1,2}[.、)）](?!\d)\s*|[一二三四五六七八九]、|[①-⑩]\s*)(?:\[[ x]\] )?/;

/** Groups the clauses of typed text into wishes, and ties each list item to its lead-in. */
export function wishesOf(text: string): Wish[] {
  const wishes: Wish[] = [];
  let leadIn: ParsedClause[] = [];
  let above: "text" | "blank" | "marked item" | "bare item" = "text";
  for (const line of text.split("\n")) {
    if (!line.trim()) {
      // Marked items may be spaced out, but a gap ends a list of bare lines.
      if (above === "bare item") leadIn = [];
      if (above !== "marked item") above = "blank";
      continue;
    }
    const mark = /^[a-z\u4e8f-\u9fff]{2}/i.test(line) ? "" : LIST_MARK.exec(line)?.[0] ?? "";
    const clauses = clausesOf(line.slice(mark.length).replaceAll("**", "")).map(parse);
    const isItem: boolean = mark !== "" ||
      (above !== "marked item" && leadsBareLines(leadIn.at(-1), above === "blank"));
    const last = wishes.at(-1);
    if (mark && last && last.head === leadIn.at(-1) && announcesList(last.head)) last.isLeadIn = true;
    for (const wish of groupLine(clauses, isItem ? leadIn : [], isItem, last)) wishes.push(wish);
    const opensList = clauses.at(-1)?.ending === "colon";
    if (!isItem || (opensList && !mark)) leadIn = lastSentence(clauses);
    else if (opensList) leadIn = [...leadIn.filter((clause) => !limits(clause)), ...clauses].slice(-MOST_CLAUSES);
    above = !isItem || opensList ? "text" : mark ? "marked item" : "bare item";
  }
  return wishes;
}

function lastSentence(clauses: ParsedClause[]): ParsedClause[] {
  return clauses.slice(-MOST_CLAUSES).filter((clause) => clause.sentence === clauses.at(-1)!.sentence);
}

/** Lines with no mark are items too, when they follow a colon or a marker such as "from now on". */
function leadsBareLines(clause: ParsedClause | undefined, isAfterGap: boolean): boolean {
  if (clause?.ending !== "colon") return clause?.form === "marker";
  return !isAfterGap || (clause.form === "marker" && hasAny(clause.tags, "henceforth", "label", "save", "remember"));
}

/** Introduces a list although it has no colon. */
function announcesList({ tokens, form }: ParsedClause): boolean {
  return form === "fragment" ||
    tokens.some((token) => is(token, "this", "ruleWord") || /things|following|few|[几两三]/.test(token.text));
}
