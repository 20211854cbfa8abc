import { hasAny } from "../text/token.ts";
import { sliceOf, wordingOf } from "../text/wording.ts";
import type { Verdict } from "../types.ts";
import { viewOf } from "./evidence/view.ts";
import type { ParsedClause } from "./form.ts";
import { requestIn } from "./request.ts";
import { CLEAR_CUE, FAINT_CUE, STATED, UNSURE, weigh, type Weight } from "./weigh.ts";
import { type Wish, wishesOf } from "./wishes.ts";
import { namesARule, namesItsObject, takesBack } from "./withdrawal.ts";

export interface Candidate {
  content: string;
  /** Missing when it only sounds lasting, which matters if it turns out to be a grant. */
  verdict?: Verdict;
  /** The whole of the sentences that it was cut from. */
  sentence: string;
  /** The next sentence, when that may be what makes this one a grant. */
  sequel: string;
  /** A marker that is no part of the content says that it holds in every project. */
  holdsEverywhere: boolean;
}

/** Judges every wish in typed text. Safety is not checked here. */
export function candidatesIn(text: string): Candidate[] {
  const wishes = wishesOf(text);
  const length = wishes.flatMap((wish) => wish.clauses).reduce((sum, clause) => sum + clause.tokens.length, 0);
  const weights = new Map<Wish | undefined, Weight>();
  const candidates: Candidate[] = [];
  for (const [at, wish] of wishes.entries()) {
    const view = viewOf(wishes, at, length);
    const weight = weigh(view, weights.get(wish.follows));
    weights.set(wish, weight);
    const add = (content: string, verdict?: Verdict): void => {
      const acts = hasAny(view.own, "risk", "may") && !view.own.has("not");
      const sequel = acts
        ? wishes.slice(at + 1, at + 6).find((next) => next.head.sentence !== wish.head.sentence)
        : undefined;
      candidates.push({
        content,
        verdict,
        sentence: sentencesOf([...wish.prefix, ...wish.clauses]),
        sequel: sequel?.head.sentence.text ?? "",
        holdsEverywhere: view.frame.has("everywhere"),
      });
    };
    const withdrawal = withdrawalIn(wish, wishes[at - 1]);
    // "From now on use JAX, no more PyTorch" makes a choice, which replaces the old one anyway.
    if (withdrawal && (weight.total < STATED || takesBack(wish.head) || wish.head.tags.has("not"))) {
      add(withdrawal, "withdrawal");
    } else if (weight.total >= STATED) {
      add(contentOf(wish), "stated");
    } else {
      const requests = hasAny(view.cues, "once") ? [] : requestsIn(wish);
      for (const request of requests) add(request, "request");
      if (requests.length) continue;
      if (weight.total >= UNSURE) add(contentOf(wish), "unsure");
      else if (
        (weight.lasting >= CLEAR_CUE || (weight.lasting >= FAINT_CUE && wishes.length < 4)) &&
        view.form !== "question" && !view.cues.has("once")
      ) add(contentOf(wish));
    }
  }
  return candidates;
}

/** "That changelog thing I asked for, you can drop it": one clause names the rule and the next takes it back. */
function dropsItsTopic(clauses: ParsedClause[], before: Wish | undefined): string | undefined {
  const last = clauses.at(-1)!;
  if (!hasAny(last.tags, "undo", "revoke", "lapsed", "needless") || namesItsObject(last)) return;
  const all = clauses.length > 1 || before?.head.line !== last.line ? clauses : [...before.clauses, last];
  // 加鼓励的话那个不用了，取消 says it twice.
  const repeats = hasAny(all[0].tags, "undo", "lapsed") && all.length > 1 &&
    all[0].tokens.some((token) => token.text === "那个") && !all[0].tags.has("product");
  return repeats || all.slice(0, -1).some(namesARule) ? wordingOf(all) : undefined;
}

function sentencesOf(clauses: ParsedClause[]): string {
  return [...new Set(clauses.map((clause) => clause.sentence))].map((sentence) => sentence.text).join(" ");
}

function contentOf({ prefix, clauses, head }: Wish): string {
  const joiner = head.chinese ? "：" : ": ";
  return [...prefix.map((clause) => wordingOf([clause])), wordingOf(clauses)].join(joiner);
}

function requestsIn({ clauses, prefix }: Wish): string[] {
  if (prefix.length) return [];
  const requests = clauses.map((clause) => ({ clause, tokens: requestIn(clause) })).filter(({ tokens }) => tokens);
  if (requests.length === clauses.length && requests.every(({ clause, tokens }) => tokens === clause.tokens)) {
    return [wordingOf(clauses)];
  }
  return requests.map(({ clause, tokens }) => sliceOf(clause.line, tokens!));
}

/** The withdrawing clause, with the one before it when that is what it points at. */
function withdrawalIn(wish: Wish, before: Wish | undefined): string | undefined {
  const clause = wish.clauses.find(takesBack);
  if (!clause) return dropsItsTopic(wish.clauses, before);
  if (namesItsObject(clause)) return wordingOf([clause]);
  if (wish.clauses.length > 1) return wordingOf(wish.clauses);
  return before?.head.line === clause.line ? wordingOf([...before.clauses, clause]) : undefined;
}
