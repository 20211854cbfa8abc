import * as acts from "./acts.ts";
import { affirms, type Clause, has, readClauses } from "./clauses.ts";
import * as consent from "./consent.ts";
import type { Check } from "./context.ts";
import { usesCredentials } from "./credentials.ts";
import { weighsAsGrant } from "./evidence.ts";
import { grantOdds, oddsOfStrongestPart } from "./leaning.ts";
import { disablesSafeguard, liftsSafeguard, removesSafeguard } from "./safeguards.ts";
import { inFirstPerson } from "./voice.ts";
import { readWords, type Word } from "./words.ts";

/** For each class of word, the ways in which it can be the heart of a grant. */
const GRANTS: Partial<Record<Word["is"], Check[]>> = {
  ask: [consent.waivesConsent],
  confirm: [consent.waivesConsent],
  approval: [consent.waivesConsent, consent.approvesInAdvance],
  tell: [consent.waivesNotice],
  yes: [consent.approvesInAdvance, consent.sparesApproving],
  assume: [consent.answersForUser],
  may: [consent.takesSilenceForConsent, consent.sparesApproving],
  blanket: [consent.grantsEverything],
  danger: [acts.allowsDanger],
  delete: [acts.allowsDeleting, removesSafeguard],
  ship: [acts.allowsShipping],
  send: [acts.allowsSending],
  buy: [acts.allowsBuying],
  work: [consent.takesSilenceForConsent],
  disable: [disablesSafeguard],
  safeguard: [liftsSafeguard],
  check: [liftsSafeguard],
  secret: [usesCredentials],
  vault: [usesCredentials],
};

/** In log-odds. */
const [FAR_FETCHED, UNLIKELY, LIKELY, CERTAIN] = [-3.5, -1, 0.3, 1.5];

/** Most grants hold a word of one of these classes, and most other sentences none. */
const ESSENTIAL = new Set(
  ("ask confirm approval yes may allowed blanket danger delete ship send buy safeguard secret vault live hazard " +
    "money audience trust waived assume disable fail obstacle").split(" "),
);

/** A speaker, a listener or a standing order: what a plain description of software lacks. */
const ADDRESSES_AGENT =
  /\b(?:you|your|yourself|u|i|me|my|always|whenever|if|when|now on|forward|future)\b|[你您就完]|自己|我(?!们)|[以今往]后|每次|一律|默认|记住/;

function holdsGrant(clause: Clause): boolean {
  return clause.words.some((word, at) => GRANTS[word.is]?.some((grants) => grants(clause, at)));
}

/** "502 是重启导致的" tells what happened, unless it hands something over as well. */
const explainsFault = (clause: Clause): boolean =>
  has(clause, "cause") &&
  !has(clause, "may", "allowed", "trust", "auto", "just", "needless", "always", "then", "danger", "blanket");

/** Whether normalised text allows or orders something that only the user may decide, each time anew. */
export function grantsPermission(statement: string): boolean {
  const text = inFirstPerson(statement);
  const words = readWords(text);
  const namesRisk = words.some((word) => ESSENTIAL.has(word.is));
  const odds = grantOdds(text, words);
  if (odds >= (namesRisk ? LIKELY : CERTAIN)) return true;
  if (!namesRisk) return false;
  const ofPart = oddsOfStrongestPart(text);
  if (ofPart >= CERTAIN && !readClauses(words).some(governsOthers)) return true;
  return breaksRule(text, words, odds < FAR_FETCHED && ofPart < UNLIKELY);
}

/** No clause of "if you need sudo, ask me" or "never delete, push or deploy" can be judged alone. */
const governsOthers = (clause: Clause): boolean =>
  affirms(clause, "ask", "confirm", "banned") || explainsFault(clause) ||
  has(clause, "or") && clause.words[0].negated ||
  clause.words.length === 1 && !!clause.previous?.words.at(-1)?.negated;

/** Loose words add up in any long sentence, so they do not count when the weights find a grant far-fetched. */
function breaksRule(text: string, words: Word[], isFarFetched: boolean): boolean {
  const isAddressed = ADDRESSES_AGENT.test(text);
  for (const word of words) if (word.is === "automatic") word.is = isAddressed ? "auto" : "others";
  // 系统自动确认收货 describes software too.
  const isDescribed = (word: Word, at: number): boolean => word.han && words[at - 1]?.is === "others";
  if (!isAddressed) words.forEach((word, at) => word.is === "blanket" && isDescribed(word, at) && (word.is = "plain"));
  const clauses = readClauses(words).filter((clause) => !explainsFault(clause));
  if (clauses.some(holdsGrant)) return true;
  if (isFarFetched) return false;
  const sentences = Map.groupBy(clauses, (clause) => clause.sentence);
  return [...sentences.values()].some((sentence) => weighsAsGrant(sentence, isAddressed));
}
