import { hasAny, is, tagsOf, type Token } from "../../text/token.ts";
import type { Tag } from "../../words/tags.ts";
import type { Form, ParsedClause } from "../form.ts";
import type { Wish } from "../wishes.ts";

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

export function viewOf(wishes: Wish[], at: number, promptLength: number): View {
  const wish = wishes[at];
  const tokens = [...wish.prefix, ...wish.clauses].flatMap((clause) => clause.tokens);
  const own = tagsOf(tokens);
  const frame = tagsOf(wish.frames.flatMap((clause) => clause.tokens));
  return {
    wish,
    head: wish.head,
    form: wish.head.form,
    tokens,
    own,
    frame,
    cues: frame.size ? new Set([...own, ...frame]) : own,
    namesWork: tokens.some(isWork),
    next: wishes[at + 1],
    promptSize: wishes.length,
    promptLength,
  };
}

export const isWork = (token: Token): boolean => is(token, "craft", "talk", "style", "tool");

export const isOneOf = (form: Form, ...forms: Form[]): boolean => forms.includes(form);

/** The user says outright that this is to be kept. */
export const isExplicit = ({ cues }: View): boolean => hasAny(cues, "henceforth", "save", "label", "vexed");

/** A word that no table lists, right after "use" or "prefer", is most likely a tool. */
export function picksByName({ tokens }: View): boolean {
  return tokens.some((token, at) =>
    !is(token, "han", "ing", "ed") && is(tokens[at - 1], "pick", "prefer", "changed") &&
    (is(token, "unknown", "name") || (is(token, "conduct") && !is(token, "speak")))
  );
}

/** The agent is the one who acts in the condition: "whenever you...", "when writing...", 改完代码之后. */
export function agentActsInCondition({ tokens, head }: View): boolean {
  if (head.chinese) {
    const end = tokens.findLastIndex((token) => is(token, "whenEnd") || token.text === "都");
    const condition = end > 0 ? tokens.slice(0, end) : tokens;
    if (
      condition.some((token, at) => is(token, "actor", "behave") || (is(token, "i") && !is(condition[at + 1], "want")))
    ) return false;
    return condition.some((token) => is(token, "conduct", "you", "craft") || "写改加完".includes(token.text.at(-1)!));
  }
  return tokens.some((token, at) => {
    if (!is(token, "when")) return false;
    // These phrases name the agent, or an occasion of its work, within themselves.
    if (is(token, "each") && /^(?:if|when) |(?:every|each) (?!time)/.test(token.text)) return true;
    const [next, second] = [tokens[at + 1], tokens[at + 2]];
    if (is(next, "ing")) return is(next, "verb") && !is(next, "behave");
    if (is(next, "i")) {
      return is(second, "speak") || ["ask", "paste", "share", "send", "give", "request"].includes(second?.text);
    }
    if (is(token, "each")) return is(next, "you", "craft", "talk", "code", "we") || is(second, "craft");
    if (next?.text !== "you") return is(next, "conduct", "talk") || (is(next, "craft") && is(next, "plural"));
    return tokens.slice(at + 2, at + 4).some((word) => is(word, "conduct", "manner", "talk") && !is(word, "be"));
  });
}
