/** About the user, or about the project. */
export type Target = "user" | "memory";
export type Importance = "critical" | "normal" | "low";
export type Scope = "personal" | "project";

/**
 * - `stated`: meant to last.
 * - `unsure`: may be meant to last; waits in review.
 * - `request`: a low-risk style request or correction, which counts only when it recurs across conversations.
 * - `withdrawal`: takes an earlier statement back.
 * - `grant`: a standing permission, kept only so that review can show why it is not used.
 * - `fact`: a settled project fact from an agent.
 */
export type Verdict = "stated" | "unsure" | "request" | "withdrawal" | "grant" | "fact";

export interface Traits {
  target: Target;
  importance: Importance;
  /** `personal` when it is about the user or how to talk to them, or says that it holds everywhere. */
  scope: Scope;
}

export interface Statement extends Traits {
  /** The speaker's own clause on one line, redacted and trimmed to stand alone. */
  content: string;
  verdict: Verdict;
}

/**
 * What a later statement does to an earlier one.
 *
 * - `same`: restates it.
 * - `replaces`: makes another choice on the same subject under the same condition, or reverses it.
 * - `clashes`: seems to contradict it, but the wording leaves no clear winner.
 */
export type Relation = "same" | "replaces" | "clashes" | "unrelated";
