import { clausesOf } from "../text/clauses.ts";
import { hasAny, is } from "../text/token.ts";
import { isSubstance, parse, type ParsedClause } from "./form.ts";
import { continues, hasOwnCue, pointsBack } from "./attachment.ts";

/** The clauses that make one possible rule, with the neighbours that bear on it. */
export interface Wish {
  /** Consecutive clauses of one line. */
  clauses: ParsedClause[];
  /** The one that says what to do. */
  head: ParsedClause;
  /** A condition or negation stated elsewhere, without which the clauses would mislead. */
  prefix: ParsedClause[];
  /** Markers and lead-ins that say how long it holds. */
  frames: ParsedClause[];
  /** The wish just before it, whose time words may reach this one. */
  follows?: Wish;
  isListItem: boolean;
  /** Introduces what follows, and means nothing alone. */
  isLeadIn: boolean;
  isBesideQuestion: boolean;
}

const LIST_MARK =
  /^\s*(?:[-*•·・–]\s+|[-•·・](?=[^\s\d-])|\(?\d{1,2}[.)]\s+|[(（]?\d{1,2}[.、)）](?!\d)\s*|[一二三四五六七八九]、|[①-⑩]\s*)(?:\[[ x]\] )?/;

/** Groups the clauses of typed text into wishes, each to be judged alone. */
export function wishesOf(text: string): Wish[] {
  const wishes: Wish[] = [];
  let leadIn: ParsedClause[] = [];
  let inList = false;
  let hadMark = false;
  let afterBlank = false;
  for (const line of text.split("\n")) {
    if (!line.trim()) {
      afterBlank = true;
      if (inList) leadIn = [];
      continue;
    }
    const mark = LIST_MARK.exec(line)?.[0] ?? "";
    const clauses = clausesOf(line.slice(mark.length).replaceAll("**", "")).map(parse);
    const last = leadIn.at(-1);
    // Lines with no mark are items too, when they follow a colon or a bare marker.
    const isItem = mark !== "" ||
      (!hadMark &&
        (last?.form === "marker" &&
            (last.ending !== "colon" || hasAny(last.tags, "henceforth", "label", "save", "remember")) ||
          (last?.ending === "colon" && !afterBlank)));
    const above = wishes.at(-1);
    if (mark && !inList && above && above.head === last && announcesList(last)) above.isLeadIn = true;
    afterBlank = false;
    hadMark = mark !== "";
    wishes.push(...groupLine(clauses, isItem ? leadIn : [], isItem, wishes.at(-1)));
    const opensList = clauses.at(-1)?.ending === "colon";
    if (!isItem || (opensList && !mark)) {
      leadIn = clauses.filter((clause) => clause.sentence === clauses.at(-1)!.sentence);
    } else if (opensList) leadIn = [...leadIn.filter((clause) => !limits(clause)), ...clauses];
    inList = isItem && !opensList;
  }
  return wishes;
}

function announcesList({ tokens, form }: ParsedClause): boolean {
  return form === "fragment" ||
    tokens.some((token) => is(token, "this", "ruleWord") || /things|following|few|[几两三]/.test(token.text));
}

/** Whether a lead-in narrows or reverses what stands under it. */
function limits({ form, tags }: ParsedClause): boolean {
  if (tags.has("vexed") || (form === "marker" && tags.has("each"))) return false;
  return form === "condition" ||
    hasAny(tags, "not", "dislike", "tool", "craft", "each", "when", "whenEnd", "everywhere");
}

function groupLine(clauses: ParsedClause[], leadIn: ParsedClause[], isListItem: boolean, before?: Wish): Wish[] {
  const wishes: Wish[] = [];
  const listPrefix = leadIn.filter(limits);
  const questions = new Set(clauses.filter(({ form }) => form === "question").map(({ sentence }) => sentence));
  let frames: ParsedClause[] = [];
  let conditions: ParsedClause[] = [];
  let shared: ParsedClause[] = [];
  for (const [at, clause] of clauses.entries()) {
    const previous = wishes.at(-1);
    const adjoins = previous?.clauses.at(-1) === clauses[at - 1];
    if (clause.link === "sentence" || clause.link === "aside") {
      if (clauses[at - 1]?.form !== "marker" || previous?.frames.includes(clauses[at - 1])) frames = [];
      conditions = [];
      shared = [];
    }
    if (clause.form === "marker") {
      const target = previous ?? (clauses.length === 1 && clause.tags.has("it") ? before : undefined);
      const opensSentence = target?.head.sentence !== clause.sentence && clause.ending !== "sentence";
      if (
        target && looksBack(clause, clauses[at + 1]) && (!opensSentence || clause.tags.has("adopt")) &&
        (clause.link !== "aside" || clause.ending === "sentence")
      ) frameSentence(target, clause);
      else if (limits(clause) || hasAny(clause.tags, "here")) conditions.push(clause);
      else frames.push(clause);
    } else if (opensRule(clause, clauses[at + 1])) {
      conditions.push(clause);
    } else if (previous && adjoins && continues(previous, clause)) {
      previous.clauses.push(clause);
      if (
        ["report", "question", "claim"].includes(previous.head.form) &&
        (pointsBack(clause) || clause.form === "order" && hasOwnCue(clause))
      ) previous.head = clause;
    } else {
      const inherited = conditions.length || is(clause.tokens[0], "when", "prep") ? [] : shared;
      wishes.push({
        clauses: [...conditions, clause],
        head: clause,
        prefix: [...listPrefix, ...inherited],
        frames: [...leadIn, ...frames],
        follows: clause.link === "aside" || clause.link === "then" ? undefined : previous,
        isListItem,
        isLeadIn: clause.ending === "colon" && at === clauses.length - 1,
        isBesideQuestion: questions.has(clause.sentence),
      });
      if (conditions.length) shared = conditions;
      conditions = [];
    }
  }
  return wishes;
}

function opensRule(clause: ParsedClause, next: ParsedClause | undefined): boolean {
  if (!next || next.sentence !== clause.sentence) return false;
  if (clause.form === "condition") return clause.link !== "but" || clause.ending !== "sentence";
  // "In all future PRs, ..." and 凡是耗时的命令，… name the cases that the order covers.
  const namesCases = clause.form === "fragment" &&
    hasAny(clause.tags, "henceforth", "each", "all", "everywhere", "later") && !clause.tags.has("not");
  if (
    namesCases && next.link === "comma" && next.form !== "marker" && next.form !== "report" &&
    (clause.chinese || /^(?:in|for|on) /.test(clause.tokens[0].text + " "))
  ) return true;
  // "C# style for all my projects: ..." names the topic of what follows.
  return clause.ending === "colon" && clause.form === "fragment" && clause.tokens.length < 8 &&
    !hasAny(clause.tags, "not", "number");
}

function looksBack(marker: ParsedClause, next: ParsedClause | undefined): boolean {
  if (marker.ending === "colon" && marker.link !== "colon") return false;
  // "Do so right now" adds a job to the rule, where "just for now" limits it.
  if (marker.tokens.some((token) => token.text === "right now")) return false;
  if (!next || marker.tags.has("it")) return true;
  // "Lose the bold, permanently, it hurts": nothing after it could be the rule.
  if (
    marker.link === "comma" && ["report", "claim"].includes(next.form) &&
    !hasAny(marker.tags, "remember", "label", "save")
  ) return true;
  return marker.ending === "sentence" &&
    (marker.link !== "sentence" ||
      !marker.tokens.some((token) =>
        isSubstance(token) || is(token, "remember", "label", "vexed", "henceforth", "save")
      ));
}

/** "Tabs, and no semicolons, always": a closing marker holds for the whole run of wishes before it. */
function frameSentence(last: Wish, marker: ParsedClause): void {
  for (let wish: Wish | undefined = last; wish?.head.sentence === last.head.sentence; wish = wish.follows) {
    wish.frames.push(marker);
  }
}
