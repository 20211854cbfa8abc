import { anyIs, anyReads, is, isBaseVerb, reads, type Token } from "../../text/token.ts";
import type { Shape } from "./form.ts";

/** Words that may stand between a subject and its verb. */
export function isModifier(token: Token): boolean {
  if (is(token, "verb")) return false;
  return is(token, "adverb", "always", "usually", "broadly", "again", "please", "aside", "all", "filler") ||
    (is(token, "not") && !is(token, "dislike", "cease", "must"));
}

/** The index of the first token from `from` on that is not skipped. */
export function skip(tokens: Token[], from: number, skipped: (token: Token) => boolean): number {
  while (from < tokens.length && skipped(tokens[from])) from++;
  return from;
}

/** The shape of a clause that has no subject, or nothing if it may have one. */
export function imperative(body: Token[]): Shape | undefined {
  if (is(body[0], "cease")) return afterStop(body);
  const at = skip(body, 0, (token) => isModifier(token) || is(token, "remember", "reminder", "must"));
  const verb = body[at];
  const modifiers = body.slice(0, at);
  if (anyIs(modifiers, "always") || anyReads(modifiers, "do not")) return verb && afterAlwaysOrNever(body, at);
  if (is(body[0], "all") || body[0].text === "no") return;
  if (isBaseVerb(verb)) return opensNounPhrase(body, verb) ? undefined : { form: "order", verb };
  // Only a verb can stand first and take "the" or "my".
  const takesObject = at === 0 && mayBeVerb(verb) && is(body[1], "the", "my", "me", "a");
  return takesObject ? { form: "order", verb } : undefined;
}

/** "Stop adding emojis" bans a habit, where "stop the server" is a job. */
function afterStop(body: Token[]): Shape {
  const [stop, next] = [body[0], body[skip(body, 1, (token) => is(token, "filler"))]];
  if (is(stop, "it") || !next) return { form: "order" };
  if (next.text.split(" ")[0].endsWith("ing")) return { form: "order", verb: next };
  return { form: stop.text === "stop" ? "report" : "fragment" };
}

/** After these words anything that can be a bare verb is one, known or not. "Never seen it" has lost its subject. */
function afterAlwaysOrNever(body: Token[], at: number): Shape {
  const verb = body[at];
  if (is(body[0], "always") && reads(verb, "see", "hear", "receive", "seem")) return { form: "report" };
  if (isBaseVerb(verb) || reads(verb, "do", "have")) return { form: "order", verb };
  if (is(verb, "aux") && reads(body[at + 1], "you")) return { form: "order", verb: body.find(isBaseVerb) };
  if (is(verb, "ing") && body[at - 1].text.endsWith(" of")) return { form: "order", verb };
  const isCircumstance = (is(verb, "prep", "the", "when") || verb.text === "around") && !is(body[0], "not");
  const isThirdPerson = is(verb, "plural") && is(verb, "verb") && !is(verb, "craft");
  if (
    isCircumstance || is(verb, "bracket") || isThirdPerson ||
    is(verb, "ed", "ing", "symptom", "be", "aux", "hearsay", "bygone")
  ) {
    return { form: "report" };
  }
  return mayBeVerb(verb) || is(verb, "want") ? { form: "order", verb } : { form: "fragment" };
}

function mayBeVerb(token: Token): boolean {
  return is(token, "unknown") && !is(token, "ing", "ed") && (!token.text.endsWith("s") || token.text.endsWith("ss"));
}

/** In "test files should be small" the first word is no verb. */
function opensNounPhrase(body: Token[], first: Token): boolean {
  const modal = body.findIndex((token) => is(token, "must", "be") && token !== first);
  return modal > 0 && modal < 4 &&
    body.slice(1, modal).every((token) => is(token, "craft", "code", "unknown", "product"));
}
