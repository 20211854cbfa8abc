import { hasAny, is } from "../text/token.ts";
import { sliceOf, wordingOf } from "../text/wording.ts";
import type { Verdict } from "../types.ts";
import { type View, viewsOf } from "./evidence/view.ts";
import type { ParsedClause } from "./forms/form.ts";
import { backgroundOf } from "./grouping/background.ts";
import { MOST_CLAUSES, type Wish } from "./grouping/wish.ts";
import { wishesOf } from "./grouping/wishes.ts";
import { requestIn } from "./request.ts";
import { CLEAR_CUE, FAINT_CUE } from "./rows.ts";
import { NO_RULE, STATED, UNSURE, weigh, type Weight } from "./weigh.ts";
import { takesBack, withdrawalIn } from "./withdrawal.ts";

interface Finding {
  content: string;
  /** Missing when it only sounds lasting, which matters if it turns out to be a grant. */
  verdict?: Verdict;
}

export interface Candidate extends Finding {
  /** The whole of the sentences that it was cut from. */
  sentence: string;
  /** The next sentence, when that may be what makes this one a grant. */
  sequel?: string;
  /** The sentence before, when this one may lift a duty from what it allows. */
  prelude?: string;
  /** A marker that is no part of the content says that it holds in every project. */
  holdsEverywhere: boolean;
}

/** Judges every wish in typed text. Safety is not checked here. */
export function candidatesIn(text: string): Candidate[] {
  const wishes = wishesOf(text);
  const weights = weigh(viewsOf(wishes));
  const withdrawals = weights.map((weight, at) => withdrawalOf(weight, wishes[at - 1]));
  const kept = new Set(wishes.filter((_, at) => weights[at].odds >= STATED));
  const backgrounds = wishes.map((wish) => kept.has(wish) ? backgroundOf(wish, kept) : []);
  return weights.flatMap((weight, at) => {
    const { wish, own, frame } = weight.view;
    // In "I said always use Yarn, forget that" the rule is only named.
    if (withdrawals[at + 1]?.includes(wish.head)) return [];
    const withdrawal = withdrawals[at];
    if (!withdrawal && backgrounds[at + 1]?.includes(wish.head)) return [];
    const findings: Finding[] = withdrawal
      ? [{ content: wordingOf(withdrawal), verdict: "withdrawal" }]
      : findingsIn(weight, backgrounds[at]);
    const acts = hasAny(own, "risk", "may") && !own.has("not");
    return findings.map((finding) => ({
      ...finding,
      sentence: sentencesOf([...wish.prefix, ...wish.clauses]),
      sequel: acts ? sentenceAfter(wishes, at) : undefined,
      prelude: own.has("needless") ? wishes[at - 1]?.head.sentence.text : undefined,
      holdsEverywhere: frame.has("everywhere"),
    }));
  });
}

/** "From now on use JAX, no more PyTorch" makes a choice, which replaces the old one anyway. */
function withdrawalOf({ view: { wish, head }, odds }: Weight, before: Wish | undefined): ParsedClause[] | undefined {
  const revokes = wish.clauses.some((clause) =>
    clause.tags.has("lapsed") || (clause === head || clause.tags.has("revoke")) && takesBack(clause)
  );
  const isChoice = odds >= STATED && !head.tags.has("not") && !revokes;
  return isChoice ? undefined : withdrawalIn(wish, before);
}

function findingsIn({ view, odds, lasting }: Weight, background: ParsedClause[]): Finding[] {
  const { wish, cues } = view;
  if (odds >= STATED) {
    return [{ content: contentOf({ ...wish, clauses: [...background, ...wish.clauses] }), verdict: "stated" }];
  }
  if (cues.has("once")) return [];
  const requests = requestsIn(wish);
  if (requests.length) return requests.map((content) => ({ content, verdict: "request" }));
  if (odds >= UNSURE || changesAChoice(view, odds)) return [{ content: contentOf(wish), verdict: "unsure" }];
  return soundsLasting(view, lasting) ? [{ content: contentOf(wish) }] : [];
}

/** "Let's go back to Vitest" may be a job, but a rule that it plainly replaces must not stay in force. */
function changesAChoice({ tokens, form, own, frame, namesWork }: View, odds: number): boolean {
  if (odds === NO_RULE || hasAny(own, "product", "this", "complaint")) return false;
  const at = tokens.findIndex((token) => is(token, "secondThought"));
  if (at < 0) return namesWork && frame.has("secondThought");
  const [choice, ...rest] = tokens.slice(at + 1);
  return form === "order" && is(choice, "tool") && rest.every((token) => is(token, "filler", "please"));
}

/** Enough for the gate to be asked. An order to the software is no grant, and must leave no text. */
function soundsLasting({ head, own, promptSize }: View, lasting: number): boolean {
  if (head.subject?.some((token) => is(token, "product")) && !hasAny(own, "you", "me", "i")) return false;
  return lasting >= CLEAR_CUE || (promptSize < 4 && (lasting >= FAINT_CUE || own.has("licence")));
}

export function contentOf({ prefix, clauses, head }: Wish): string {
  return [...prefix.map((clause) => wordingOf([clause])), wordingOf(clauses)].join(head.chinese ? "：" : ": ");
}

/** A request under a condition is left alone, as it would lose the condition. */
function requestsIn({ clauses, prefix }: Wish): string[] {
  if (prefix.length) return [];
  const requests = clauses.map(requestIn);
  if (requests.every((tokens, at) => tokens === clauses[at].tokens)) return [wordingOf(clauses)];
  return requests.flatMap((tokens) => tokens ? [sliceOf(clauses[0].line, tokens)] : []);
}

function sentencesOf(clauses: ParsedClause[]): string {
  return [...new Set(clauses.map((clause) => clause.sentence))].map((sentence) => sentence.text).join(" ");
}

function sentenceAfter(wishes: Wish[], at: number): string | undefined {
  const { sentence } = wishes[at].head;
  return wishes.slice(at + 1, at + MOST_CLAUSES).find(({ head }) => head.sentence !== sentence)?.head.sentence.text;
}
