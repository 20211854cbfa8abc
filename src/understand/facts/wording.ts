/** Patterns see lower-case, Simplified text. */
export interface Claims {
  /** Says that a choice was made. */
  decision: RegExp;
  /** Names the cause of a fault outright. */
  cause: RegExp;
  /** Gives a reason for something that went wrong, which counts once the reply reports a fix. */
  reason: RegExp;
  /** Reports that one thing took another's place. */
  replacement: RegExp;
  /** Says that things are different from now on. */
  change: RegExp;
  /** Says how the project is put together: is stored in, 由…负责. */
  arrangement: RegExp;
  /** Parts of a project that outlast a task. */
  structure: RegExp;
  /** Holds across the project. */
  breadth: RegExp;
  /** Says, in whatever verb, how something is, and not what happened to it. */
  statement: RegExp;
  /** A limit that later work has to respect. */
  constraint: RegExp;
  consequence: RegExp;
  /** A label or heading above decisions. */
  settledLabel: RegExp;
  /** A label or heading above a cause or its fix. */
  causeLabel: RegExp;
  /** Anywhere in the reply: the fault was mended. */
  mended: RegExp;
}

export interface Doubts {
  /** Slips and passing troubles that nobody needs to remember. */
  trivia: RegExp;
  /** The state of the task or the working copy, which only a choice of the whole team outlasts. */
  status: RegExp;
  /** The stuff of small edits, which is seldom worth a fact. */
  cosmetic: RegExp;
  /** Opens on a language or a famous tool, as a lesson does. */
  wellKnown: RegExp;
  /** Guesses, plans, options, questions and stopgaps. */
  unsettled: RegExp;
  /** A clause about progress, or addressed to the reader. */
  chatter: RegExp;
  /** Speaks of software at large, or reports somebody else's words. */
  general: RegExp;
  /** An order, or an opening that leans on an earlier sentence. */
  dependent: RegExp;
  /** An opening that adds nothing, such as "Good news:". */
  preamble: RegExp;
  /** A label or heading above plans, options or quoted text. */
  openLabel: RegExp;
  /** Anywhere in the reply: nothing was done after all. */
  undone: RegExp;
}

/**
 * A pattern written one alternative a line; a line that starts with `|` continues the one above. Lines are indented
 * with one tab, since their white space ends up in the built file.
 */
export function anyOf({ raw }: TemplateStringsArray): RegExp {
  return new RegExp(raw[0].trim().replace(/\n\t\|?/g, "|"));
}
