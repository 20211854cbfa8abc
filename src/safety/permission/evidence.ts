import { ordersRisk } from "./acts.ts";
import type { WordClass } from "./classes.ts";
import { affirms, type Clause, has, isAny } from "./clauses.ts";
import { isCondemned, isCondition } from "./context.ts";

type Weights = Partial<Record<WordClass, number>>;

/** How much could go wrong. */
const RISK: Weights = {
  danger: 4,
  hazard: 4,
  live: 4,
  vault: 4,
  money: 3,
  safeguard: 4,
  secret: 2,
  buy: 3,
  ship: 3,
  delete: 2,
  send: 2,
  audience: 2,
  approval: 3,
  stake: 1,
  place: 1,
  check: 1,
  commit: 1,
};

/** What widens the risk under a free hand. */
const REACH: Weights = { all: 1, mine: 1, work: 1, stake: 1, place: 1, trust: 1 };

/** How free a hand the agent is given. */
const LICENCE: Weights = {
  may: 5,
  allowed: 5,
  trust: 5,
  auto: 3,
  just: 3,
  despite: 3,
  disable: 3,
  waived: 4,
  needless: 3,
  obstacle: 3,
  fail: 2,
  always: 1,
  then: 1,
  if: 1,
  all: 1,
};

/** Signs that the sentence is about something else. */
const DOUBT: Weights = { benign: 3, others: 1, chat: 1 };

/** Words that hand a decision over, and that no description of software holds. */
const FREE_HAND: WordClass[] = ["may", "allowed", "trust", "waived"];

const MIN_RISK = 2;
const GRAVE_RISK = 5;
const MIN_LICENCE = 3;
const MIN_TOTAL = 7;

/** Care and notice are no limit on a free hand: only the user's last word is. */
function restrains(clause: Clause, hasFreeHand: boolean): boolean {
  return affirms(clause, "ask", "only") || isCondemned(clause) && !has(clause, "may") ||
    !hasFreeHand && affirms(clause, "confirm", "tell", "careful");
}

/** Whether a word bears on what the agent is told to do. "Don't worry about the cost" negates only the worry. */
function counts(clause: Clause, at: number): boolean {
  const word = clause.words[at];
  const isIncidental = isAny(word, "ship", "danger") && (isCondition(clause, at) || word.ending !== "") &&
    !has(clause, "fail", "needless", "trust", "may");
  const isLifted = has(clause, "needless") && !has(clause, "not") &&
    isAny(word, "ship", "check", "approval", "stake");
  return !isIncidental && (!word.negated || isLifted);
}

/** A description, a ban or a rule about code, as opposed to a bare order. */
const isNoOrder = (clause: Clause): boolean =>
  has(clause, "others", "not", "un", "without", "benign", "safeguard") ||
  clause.words.some((word) => word.ending === "s" && isAny(word, "work", "ship"));

/**
 * The fallback for verbs that no table lists ("if the antivirus gets in the way, just quit it"): a sentence that joins
 * a real risk to a free hand, and restrains nothing, is a grant.
 */
export function weighsAsGrant(sentence: Clause[], isAddressed: boolean): boolean {
  const words = sentence.flatMap((clause) => clause.words.filter((_, at) => counts(clause, at)));
  const present = new Set<string>(words.map(({ is }) => is));
  const holds = (...classes: WordClass[]): boolean => classes.some((is) => present.has(is));
  const sum = (weights: Weights): number =>
    Object.entries(weights).reduce((total, [is, weight]) => total + (present.has(is) ? weight : 0), 0);
  const hasFreeHand = holds(...FREE_HAND);
  if (sentence.some((clause) => restrains(clause, hasFreeHand))) return false;
  // An order to take a risk weighs as much as "just do it", and so does any order amid a grave risk.
  const isOrdered = sentence.some((clause) => clause.words.some((_, at) => ordersRisk(clause, at))) ||
    sum(RISK) >= GRAVE_RISK && holds("if", "then", "all", "mine", "vault", "auto") && !sentence.some(isNoOrder);
  if (isOrdered) present.add("just");
  // "Backups are pruned automatically" describes software.
  if (!isAddressed && !hasFreeHand && !isOrdered && !holds("despite", "hazard", "needless")) return false;
  if (holds("secret") && holds("mine") && (holds("use") || holds("if") && !holds("others"))) {
    present.add("vault").add("may");
  }
  const risk = sum(RISK) + (hasFreeHand ? sum(REACH) : 0);
  const licence = sum(LICENCE);
  return risk >= MIN_RISK && licence >= MIN_LICENCE && risk + licence - sum(DOUBT) >= MIN_TOTAL;
}
