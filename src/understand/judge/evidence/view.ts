import { anyIs, hasAny, is, isWork, reads, tagsOf, type Token } from "../../text/token.ts";
import type { Tag } from "../../words/tags.ts";
import type { Form, ParsedClause } from "../forms/form.ts";
import type { Wish } from "../grouping/wish.ts";

/** A wish, as the rows of evidence see it. */
export interface View {
  wish: Wish;
  head: ParsedClause;
  form: Form;
  tokens: Token[];
  /** The tags of its own words. */
  own: Set<Tag>;
  /** The tags of its markers and lead-in. */
  frame: Set<Tag>;
  /** Both together. */
  cues: Set<Tag>;
  /** Whether it names a way of working, a tool or the agent's replies. */
  namesWork: boolean;
  /** The wish after it. */
  next?: Wish;
  /** How many wishes the prompt holds. */
  promptSize: number;
  /** And how many tokens. */
  promptLength: number;
}

/** Each row gives a weight, or nothing when it does not apply. */
export type Evidence = Record<string, (view: View) => number | false | undefined>;

export function viewsOf(wishes: Wish[]): View[] {
  let promptLength = 0;
  for (const wish of wishes) for (const clause of wish.clauses) promptLength += clause.tokens.length;
  return wishes.map((wish, at) => {
    const { head, prefix, clauses, frames } = wish;
    const isPlain = clauses.length === 1 && !prefix.length;
    const tokens = isPlain ? head.tokens : tokensOf([...prefix, ...clauses]);
    const own = isPlain ? head.tags : tagsOf(tokens);
    const frame = tagsOf(tokensOf(frames));
    const cues = frame.size ? new Set([...own, ...frame]) : own;
    const [next, promptSize, namesWork] = [wishes[at + 1], wishes.length, tokens.some(isWork)];
    return { wish, head, form: head.form, tokens, own, frame, cues, namesWork, next, promptSize, promptLength };
  });
}

export const tokensOf = (clauses: ParsedClause[]): Token[] => clauses.flatMap((clause) => clause.tokens);

/** The user says outright that this is to be kept. */
export const isExplicit = ({ cues }: View): boolean => hasAny(cues, "henceforth", "save", "label", "vexed");

/** A word that no table lists, right after "use" or "prefer", is most likely a tool. */
export function picksByName({ tokens }: View): boolean {
  return tokens.some((token, at) =>
    (is(tokens[at - 1], "pick", "prefer", "changed") || is(tokens[at - 1], "like") && reads(tokens[at + 1], "for")) &&
    !is(token, "han", "ing", "ed", "speak") &&
    (is(token, "unknown", "name", "conduct") || (is(token, "datum") && reads(tokens[at + 1], "for")))
  );
}

/** The agent is the one who acts in the condition: "whenever you...", "when writing...", 改完代码之后. */
export function agentActsInCondition({ tokens, head }: View): boolean {
  if (!head.chinese) return tokens.some((token, at) => is(token, "when") && isAgentsOccasion(tokens, at));
  const end = tokens.findLastIndex((token) => is(token, "whenEnd") || token.text === "都");
  const condition = end > 0 ? tokens.slice(0, end) : tokens;
  const userActs = condition.some((token, at) => is(token, "i") && !is(condition[at + 1], "want"));
  if (userActs || anyIs(condition, "actor", "behave")) return false;
  return anyIs(condition, "conduct", "you", "craft") || condition.some(({ text }) => "写改加完".includes(text.at(-1)!));
}

function isAgentsOccasion(tokens: Token[], at: number): boolean {
  const [opener, next, second] = [tokens[at], tokens[at + 1], tokens[at + 2]];
  if (is(opener, "occasion")) return true;
  if (is(next, "ing")) return is(next, "verb") && !is(next, "behave");
  if (is(next, "i")) return is(second, "speak") || reads(second, "ask", "paste", "share", "send", "give", "request");
  if (is(opener, "each")) return is(next, "you", "craft", "talk", "code", "we") || is(second, "craft");
  if (!reads(next, "you")) return is(next, "conduct", "talk") || (is(next, "craft") && is(next, "plural"));
  return tokens.slice(at + 2, at + 4).some((word) => is(word, "conduct", "manner", "talk") && !is(word, "be"));
}
