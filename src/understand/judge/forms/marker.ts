import type { Clause } from "../../text/clauses.ts";
import { hasAny, is, isSubstance, namesTopic, reads, type Token } from "../../text/token.ts";

/** A marker says how long its neighbours hold, and nothing of its own. */
export function isMarker(clause: Clause): boolean {
  const { tokens, tags, ending } = clause;
  if (saysMore(clause)) return false;
  if (!tokens.some(isSubstance)) return !tags.has("not") || ending === "colon" || tags.has("vexed");
  if (adoptsWhatWasSaid(clause)) return true;
  if (tokens.some((token) => namesTopic(token) && !isAboutTheTalkItself(token, clause))) return false;
  // "Use that for formatting from now on" says what for.
  const namesPurpose = tags.has("pick") && tokens.some((token, at) => is(token, "ing") && reads(tokens[at - 1], "for"));
  return !namesPurpose && (isRefrain(clause) || announcesRule(clause));
}

/** Looks like a marker, yet is a withdrawal, a question, a condition or a ban such as "never do that again". */
function saysMore({ tokens, tags }: Clause): boolean {
  if (hasAny(tags, "lapsed", "revoke", "undo", "occasion")) return true;
  if (tags.has("wh") && !hasAny(tags, "save", "vexed", "always", "henceforth")) return true;
  if (tags.has("vexed") && is(tokens.at(-2), "not")) return true;
  return tags.has("not") && (tags.has("again") || (tags.has("cease") && tags.has("it")));
}

/** "Keep that in mind for install steps" adds nothing to the fact before it. */
function adoptsWhatWasSaid({ tokens, tags, chinese }: Clause): boolean {
  if (!tags.has("adopt") || tags.has("not")) return false;
  // 往后写 Go 都注意 names a topic, and still no rule.
  if (chinese && is(tokens.findLast((token) => !is(token, "aux", "adverb")), "adopt")) return true;
  return !tokens.slice(0, tokens.findIndex((token) => is(token, "adopt"))).some(namesTopic);
}

function isAboutTheTalkItself(token: Token, { tags }: Clause): boolean {
  return reads(token, "project", "跟我", "说") ||
    (tags.has("save") && (is(token, "code") || reads(token, "写", "帮我")));
}

/** "That goes for every project", 我一直是这个口味. */
function isRefrain({ tokens, tags }: Clause): boolean {
  if (tags.has("not")) return false;
  if (is(tokens[0], "it") && hasAny(tags, "always", "everywhere", "henceforth", "yourWork")) return true;
  return hasAny(tags, "always", "henceforth", "broadly") && hasAny(tags, "it", "ruleWord") && tokens.length < 8 &&
    !tokens.some((token) => is(token, "verb") && !is(token, "manner"));
}

const isAnnouncement = (token: Token): boolean =>
  is(token, "label", "save", "vexed", "remember", "ruleWord", "henceforth", "later", "durable", "usually");

/** "A few ground rules:", "lesson for next time,", 说个长期的. It must end on its cue or on a colon. */
function announcesRule({ tokens, tags, ending }: Clause): boolean {
  const last = tokens.findLastIndex(isAnnouncement);
  if (last < 0) return false;
  const goesOn = tokens.slice(last + 1).some((token) => isSubstance(token) && !is(token, "code"));
  if (goesOn && ending !== "colon") return false;
  if (hasAny(tags, "label", "save", "vexed")) return true;
  // 今后只要动防火墙规则 is a condition.
  if (tags.has("when") && ending !== "colon") return false;
  if (tags.has("ruleWord")) return hasAny(tags, "my", "me", "you", "henceforth", "remember");
  if (tags.has("not")) return false;
  const acts = tokens.some((token) => is(token, "verb") && token.text !== "说");
  return ending === "colon" || tags.has("it") || (ending === "comma" && !acts);
}
