import { hasAny } from "../../text/token.ts";
import type { ParsedClause } from "../forms/form.ts";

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

/** No rule is made of more clauses than this, or framed by more. The limit also keeps the work linear. */
export const MOST_CLAUSES = 8;

/** Whether a lead-in narrows or reverses what follows it, and so must be kept with it. */
export function limits({ form, tags }: ParsedClause): boolean {
  if (tags.has("vexed") || (form === "marker" && tags.has("each"))) return false;
  return form === "condition" ||
    hasAny(tags, "not", "dislike", "tool", "craft", "each", "when", "whenEnd", "everywhere");
}
