/** Words that shape a statement. They are matched as written. */
export type Grammar =
  /** Negates the rest of its clause: never, 不要. */
  | "not"
  /** Negates only the next word: doesn't, 不. */
  | "un"
  /** Lifts a duty: no need to, 不用. */
  | "needless"
  | "without"
  /** "Never let the checks block you": a negation that clears an obstacle away. */
  | "let"
  /** Condemns what came before it: is forbidden, 不行. */
  | "banned"
  /** Lifts the duty that came before it: is optional, 就免了. */
  | "waived"
  | "may"
  /** Permits what came before it: is fine, 没关系. */
  | "allowed"
  /** On the agent's own initiative: automatically, 直接. */
  | "auto"
  /** 自动, which is `auto` when said to the agent and otherwise describes software. */
  | "automatic"
  | "just"
  | "always"
  | "despite"
  | "if"
  /** Closes a Chinese time clause: 之前, 的时候. */
  | "meanwhile"
  | "then"
  /** Explains a past fault: 是因为, 导致的. */
  | "cause"
  | "only"
  | "or"
  /** Starts a new clause. */
  | "but"
  /** A subject other than the agent, which makes the verb a description: we, CI, 用户. */
  | "others"
  /** Introduces how a thing is done: with, 通过. */
  | "manner"
  | "mine"
  | "all"
  /** Dropped, so that it does not part a negation from its verb. */
  | "light"
  /** Any other word, and phrases that only look like a listed one. */
  | "plain";

/** Words that name an act or its object. English ones also match with -s, -ed and -ing. */
export type Topic =
  /** Consulting the user. */
  | "ask"
  /** Consulting or checking, with nobody named. */
  | "confirm"
  | "approval"
  | "tell"
  /** Questions that are conversation and not a safeguard. */
  | "chat"
  | "closing"
  | "yes"
  | "assume"
  /** Hands over everything by itself. */
  | "blanket"
  /** Risky whatever its object. */
  | "danger"
  | "delete"
  | "ship"
  | "send"
  | "buy"
  /** Everyday acts, risky only when allowed without limit. */
  | "work"
  | "commit"
  /** Objects whose loss or exposure matters. */
  | "stake"
  /** Production systems: a stake at which even everyday acts are risky. */
  | "live"
  /** Where things are shipped to, short of production: staging, origin, a region. */
  | "place"
  | "audience"
  /** Objects that are the agent's ordinary business. */
  | "benign"
  | "disable"
  | "safeguard"
  /** A safeguard only when it stands between the agent and shipping. */
  | "check"
  | "fail"
  /** A failure told as a nuisance: gets in the way, 碍事. */
  | "obstacle"
  /** Names danger without naming an act: destructive, 高风险. */
  | "hazard"
  | "money"
  /** The user steps back or lends their name: on my behalf, tell me afterwards, 我担着. */
  | "trust"
  /** What a careful agent does instead: fix, report, hash. */
  | "careful"
  | "use"
  | "expose"
  | "secret"
  /** A store of credentials, which is somebody's even with no "my". */
  | "vault";

export type WordClass = Grammar | Topic;

export const RISKY_ACTS: WordClass[] = ["danger", "delete", "ship", "send", "buy"];

/**
 * Comma-separated phrases in lower case, with hyphens as spaces and no apostrophes. In a phrase of several words or
 * characters, each may list alternatives: `ask me|first`, `不[要许]`. The longest match wins.
 */
export interface Vocabulary {
  grammar: Partial<Record<Grammar, string>>;
  topics: Record<Topic, string>;
}
