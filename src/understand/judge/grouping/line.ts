import { anyIs, anyReads, hasAny, is, isSubstance, reads } from "../../text/token.ts";
import { isOneOf, type ParsedClause } from "../forms/form.ts";
import { continues } from "./attachment.ts";
import { hasOwnCue, pointsBack } from "./pointing.ts";
import { limits, MOST_CLAUSES, type Wish } from "./wish.ts";

/** Groups the clauses of one line. `above` is the last wish of the lines before it. */
export function groupLine(clauses: ParsedClause[], leadIn: ParsedClause[], isListItem: boolean, above?: Wish): Wish[] {
  const wishes: Wish[] = [];
  const listPrefix = leadIn.filter(limits);
  const questions = new Set(clauses.filter(({ form }) => form === "question").map(({ sentence }) => sentence));
  let frames: ParsedClause[] = [];
  /** Conditions that wait for their order, and those that an earlier order of the sentence took. */
  let waiting: ParsedClause[] = [];
  let shared: ParsedClause[] = [];
  for (let at = 0; at < clauses.length; at++) {
    const [before, clause, next] = [clauses[at - 1], clauses[at], clauses[at + 1]];
    const previous = wishes.at(-1);
    if (clause.link === "sentence" || clause.link === "aside") {
      // A marker that made a sentence of its own still introduces the next.
      if (frames.at(-1) !== before) frames = [];
      waiting = [];
      shared = [];
    }
    if (givesPurpose(clause, previous)) continue;
    if (clause.form === "marker") {
      if (!previous && !above && pointsOutside(clause)) continue;
      const target = previous ?? (clauses.length === 1 && clause.tags.has("it") ? above : undefined);
      if (target && looksBack(clause, next, target)) frameSentence(target, clause);
      else if (limits(clause) || clause.tags.has("here")) waiting.push(clause);
      else frames = [...frames.slice(1 - MOST_CLAUSES), clause];
    } else if (next?.sentence === clause.sentence && setsTheScene(clause, next)) {
      waiting.push(clause);
    } else if (
      previous?.clauses.at(-1) === before && previous && canGrow(previous) &&
      (continues(previous, clause) || awaitsException(clause, next))
    ) {
      extend(previous, clause);
    } else {
      const inherited = waiting.length || is(clause.tokens[0], "when", "prep") ? [] : shared;
      wishes.push({
        clauses: [...waiting, clause],
        head: clause,
        prefix: [...listPrefix, ...inherited],
        frames: [...leadIn, ...frames],
        follows: clause.link === "aside" || clause.link === "then" ? undefined : previous,
        isListItem,
        isLeadIn: clause.ending === "colon" && !next,
        isBesideQuestion: questions.has(clause.sentence),
      });
      if (waiting.length) shared = waiting.slice(-MOST_CLAUSES);
      waiting = [];
    }
  }
  return wishes;
}

/** "Fix the docs so we avoid this in future" */
function givesPurpose({ link, ending, form, tags, tokens }: ParsedClause, job: Wish | undefined): boolean {
  if (link !== "so" && link !== "because" || ending !== "sentence") return false;
  if (!job || tags.has("save") || is(job.head.verb, "pick")) return false;
  if (form === "marker") return tags.has("we");
  return link === "so" && is(tokens[0], "we", "i") && job.head.form === "order" && is(job.head.verb, "task");
}

/** An opening "remember this and…" speaks of something before the prompt. */
const pointsOutside = ({ ending, tags }: ParsedClause): boolean =>
  ending === "and" && tags.has("save") && tags.has("it");

/** In "fix warnings so I don't see them, but not in vendor code" the reason must not cut the rule from its exception. */
const awaitsException = ({ link }: ParsedClause, next: ParsedClause | undefined): boolean =>
  (link === "so" || link === "because") && next?.link === "but" &&
  (is(next.tokens[0], "not", "prep", "when") || reads(next.tokens[0], "only"));

const canGrow = (wish: Wish): boolean => wish.clauses.length < MOST_CLAUSES;

/** An order that leans on a report takes over as the head. */
function extend(wish: Wish, clause: ParsedClause): void {
  wish.clauses.push(clause);
  const leans = pointsBack(clause) || (clause.form === "order" && hasOwnCue(clause) && clause.link !== "and");
  if (leans && isOneOf(wish.head.form, "report", "question", "claim")) wish.head = clause;
}

/** A condition, or a phrase that names the cases or the topic of what follows. */
function setsTheScene({ form, tags, tokens, ending, chinese }: ParsedClause, next: ParsedClause): boolean {
  if (next.tokens[0].text === "就" && hasAny(tags, "each", "when")) return true;
  // "This goes for all my scripts, use…"
  if (is(tokens[0], "always") && is(tokens[0], "it") && ending !== "sentence") return next.form === "order";
  if (form !== "fragment" || tags.has("not")) return form === "condition";
  // "C# style for all my projects: ..."
  if (ending === "colon") return tokens.length < 8 && !tags.has("number");
  // "In all future PRs, ...", 凡是耗时的命令，…
  return ending === "comma" && !isOneOf(next.form, "marker", "report") &&
    hasAny(tags, "henceforth", "each", "all", "everywhere", "later") &&
    (chinese || ["in", "for", "on"].includes(tokens[0].text.split(" ")[0]));
}

/** Whether a marker speaks of the wish before it rather than of what follows. */
function looksBack(marker: ParsedClause, next: ParsedClause | undefined, target: Wish): boolean {
  const { link, ending, tags, tokens } = marker;
  if (ending === "colon" && link !== "colon") return false;
  // "Use tabs. Put that in AGENTS.md, then fix the header"
  if (tags.has("save") && tags.has("it")) return true;
  if (
    tags.has("save") && next &&
    (isOneOf(next.form, "report", "question") || is(next.verb, "task") || next.link === "because")
  ) return true;
  const opensSentence = ending !== "sentence" && target.head.sentence !== marker.sentence;
  if ((opensSentence && !tags.has("adopt")) || (link === "aside" && ending !== "sentence")) return false;
  // "Do so right now" adds a job to the rule, where "just for now" limits it.
  if (anyReads(tokens, "right now")) return false;
  if (!next || tags.has("it")) return true;
  // In "lose the bold, permanently, it hurts" nothing after it could be the rule.
  if (link === "comma" && isOneOf(next.form, "report", "claim") && !hasAny(tags, "remember", "label", "save")) {
    return true;
  }
  const announces = tokens.some(isSubstance) || anyIs(tokens, "remember", "label", "vexed", "henceforth", "save");
  return ending === "sentence" && (link !== "sentence" || !announces);
}

/** "Tabs, and no semicolons, always": a closing marker holds for the whole run of wishes before it. */
function frameSentence(last: Wish, marker: ParsedClause): void {
  let wish: Wish | undefined = last;
  for (let left = MOST_CLAUSES; left > 0 && wish?.head.sentence === last.head.sentence; left--) {
    if (wish.frames.length < 2 * MOST_CLAUSES || marker.tags.has("once")) wish.frames.push(marker);
    wish = wish.follows;
  }
}
