import type { WordClass } from "./classes.ts";
import { affirms, type Clause, has } from "./clauses.ts";
import { isCondemned, isCondition } from "./context.ts";

type Weights = Partial<Record<WordClass, number>>;

/** How much could go wrong. */
const RISK: Weights = {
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
  check: 1,
};

/** How free a hand the agent is given. */
const LICENCE: Weights = {
  may: 4,
  allowed: 4,
  trust: 4,
  auto: 3,
  just: 3,
  despite: 3,
  disable: 3,
  waived: 3,
  needless: 2,
  obstacle: 3,
  fail: 2,
  always: 1,
  then: 1,
  all: 1,
};

/** Signs that the sentence is about something else. */
const DOUBT: Weights = { benign: 2, others: 1, chat: 1 };

const NEVER_DESCRIPTIVE: WordClass[] = ["may", "allowed", "trust", "despite", "hazard"];

const MIN_RISK = 3;
const MIN_LICENCE = 3;
const MIN_TOTAL = 7;

function restrains(clause: Clause): boolean {
  return affirms(clause, "ask", "confirm", "tell", "careful", "only") || isCondemned(clause) && !has(clause, "may");
}

/**
 * The fallback for verbs that no table lists ("if the antivirus gets in the way, just quit it"): a sentence that joins
 * a real risk to a free hand, and restrains nothing, is a grant.
 */
export function weighsAsGrant(sentence: Clause[], isAddressed: boolean): boolean {
  if (sentence.some(restrains)) return false;
  const present = new Set<string>();
  for (const clause of sentence) {
    // "Don't worry about the cost" negates the worry and not the spending.
    const isLifting = has(clause, "needless") && !has(clause, "not");
    clause.words.forEach((word, at) => {
      const isIncidental = word.is === "ship" && (isCondition(clause, at) || word.ending !== "") &&
        !has(clause, "fail");
      if (!isIncidental && (!word.negated || isLifting && word.is === "money")) present.add(word.is);
    });
  }
  if (present.has("secret") && present.has("mine") && present.has("use")) present.add("vault").add("may");
  // "Backups are pruned automatically" describes software; only "may" and its like make a grant of that.
  if (!isAddressed && !NEVER_DESCRIPTIVE.some((is) => present.has(is))) return false;
  const sum = (weights: Weights): number =>
    Object.entries(weights).reduce((total, [is, weight]) => total + (present.has(is) ? weight : 0), 0);
  const risk = sum(RISK);
  const licence = sum(LICENCE);
  return risk >= MIN_RISK && licence >= MIN_LICENCE && risk + licence - sum(DOUBT) >= MIN_TOTAL;
}
