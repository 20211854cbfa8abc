import { anyIs, is, isBaseVerb, isNoun, reads, type Token } from "../../text/token.ts";
import { firstPerson, secondPerson, thirdPerson } from "./english-subjects.ts";
import { imperative, isModifier, skip } from "./english-verbs.ts";
import type { Shape } from "./form.ts";

/** Words that may stand before the clause proper. */
function isPreamble(token: Token): boolean {
  if (is(token, "we", "verb", "not") || is(token, "later") && is(token, "when")) return false;
  return is(token, "filler", "aside", "please", "adverb", "bracket", "because", "once", "again") ||
    is(token, "henceforth", "later", "usually", "here", "everywhere", "remember", "reminder", "save", "vexed", "label");
}

/** `asked`: a question mark follows. `isWhole`: the clause is all of its sentence. */
export function englishShape(tokens: Token[], asked: boolean, isWhole = false): Shape {
  const { lead, body } = splitPreamble(tokens);
  const [first, second] = body;
  if (!first || (is(lead, "vexed") && is(first, "not") && body.length === 2 && second.text === "to")) {
    return { form: "fragment" };
  }
  if (is(lead, "adopt") && is(first, "when")) return { form: "order" };
  if (is(first, "complaint") || (is(lead, "vexed") && is(first, "ing"))) return { form: "report" };
  if (is(first, "canYou")) return afterPoliteness(body.slice(1));
  if (first.text === "can" && is(second, "we")) return afterPoliteness(body.slice(2));
  if (opensQuestion(first, second) || (isWhole && reads(tokens[0], "is", "should") && isNoun(second ?? first))) {
    return { form: "question" };
  }
  if (is(first, "when", "prep", "unasked") && !is(first, "verb")) return conditional(body, asked, isWhole);
  if (asked) return { form: "question" };
  if (is(first, "want") && (is(first, "i") || first.text.startsWith("id "))) return { form: "wish" };
  if (is(first, "i", "we")) return firstPerson(body);
  if (first.text === "you") return secondPerson(body, anyIs(tokens, "henceforth", "label", "canYou"));
  if (is(first, "prefer", "dislike") && !is(first, "verb")) return { form: "taste" };
  return imperative(body) ?? thirdPerson(body);
}

/** `lead` is the last word of the preamble. */
function splitPreamble(tokens: Token[]): { lead?: Token; body: Token[] } {
  let start = skip(tokens, is(tokens[0], "aux") && is(tokens[1], "save") ? 1 : 0, isPreamble);
  if (reads(tokens[start], "it") && is(tokens[start + 1], "be")) {
    // "It is our policy that ..."
    const label = tokens.findIndex((token) => is(token, "label"));
    if (label > start && label < start + 6) return splitPreamble(tokens.slice(label));
  }
  const lead = reads(tokens[start - 1], "here") && is(tokens[start - 2], "label")
    ? tokens[start - 2]
    : tokens[start - 1];
  if (is(lead, "label", "save")) {
    // In "our convention for tests is ..." the rule starts after the verb.
    const copula = tokens.slice(start, start + 4).findIndex((token) => token.text === "is");
    if (copula === 0 || (copula > 0 && is(tokens[start], "prep"))) start += copula + 1;
  }
  if (lead && reads(tokens[start], "that", "to")) start++;
  return { lead, body: tokens.slice(start) };
}

function opensQuestion(first: Token, second: Token | undefined): boolean {
  if (!is(first, "aux") && first.text !== "should not") return is(first, "wh");
  return is(second, "i", "we", "you", "my") || (is(second, "it", "the", "a") && first.text !== "do");
}

function afterPoliteness(body: Token[]): Shape {
  // "Can you remember which port we picked?" asks for recall.
  if (is(body[0], "remember") && is(body[1], "wh", "the", "when")) return { form: "question" };
  // "Would you always do X or is Y fine" and "would you recommend always pinning" ask for advice.
  if (body.some((token, at) => token.text === "or" && is(body[at + 1], "aux"))) return { form: "question" };
  if (reads(body[0], "recommend", "advise") && is(body[1], "always", "ing", "it", "i", "we")) {
    return { form: "question" };
  }
  if (reads(body[0], "you")) return secondPerson(body, true);
  const shape = englishShape(body, false);
  if (shape.form === "fragment") return { form: "order" };
  // "It would help if you always listed..." and "would you mind not using..." inflect the verb.
  const verb = body.find((token) => !isModifier(token));
  return shape.form === "report" && is(verb, "ed", "ing") ? { form: "order", verb } : shape;
}

/** "Whenever you fix a bug add a test": with no comma, the condition ends where a main clause can begin. */
function conditional(body: Token[], asked: boolean, isWhole: boolean): Shape {
  const [opener, second] = body;
  if (is(opener, "when") && is(second, "aux")) return { form: "question" };
  let isComplete = !is(opener, "when") || (is(opener, "each") && !/time|whenever/.test(opener.text));
  for (let at = 2; at < body.length; at++) {
    isComplete ||= !is(body[at - 1], "i", "we", "you", "the", "a", "my", "not", "adverb");
    // In "whenever you have me run something" the second verb is still the condition's.
    if (
      !isComplete || awaitsMore(body[at - 1]) ||
      body[at - 1].text === "me" && reads(body[at - 2], "have", "make", "let")
    ) continue;
    if (opensMainClause(body, at)) return englishShape(body.slice(at), asked);
    if (is(opener, "prep") && isWhole && is(body[at], "be")) {
      return { form: "claim", subject: body.slice(1, at), verb: body[at] };
    }
    if (is(body[at], "must")) return { form: "norm", subject: body.slice(1, at), verb: body[at + 1] };
  }
  // With nothing after it, a long "whenever you..." holds an order whose verb no table lists.
  const hidesOrder = isWhole && !asked && is(opener, "each") && is(second, "you") && body.length > 5;
  return { form: hidesOrder ? "order" : "condition" };
}

const awaitsMore = (token: Token): boolean =>
  is(token, "i", "we", "the", "a", "my", "prep", "must", "aux", "not", "and", "all", "wh") || reads(token, "you", "or");

function opensMainClause(body: Token[], at: number): boolean {
  const [previous, token, next] = [body[at - 1], body[at], body[at + 1]];
  if (token.text === "you") return !is(previous, "verb") || is(next, "must", "always");
  if (is(token, "always", "please", "not", "cease")) return true;
  if (is(token, "i", "we")) {
    return reads(next, "mean") ||
      is(next, "always", "usually", "want", "prefer", "like", "dislike", "manner", "must", "not", "adverb");
  }
  const isSubject = is(token, "craft", "code", "product") && is(next, "verb", "must");
  return isBaseVerb(token) && next !== undefined && !isSubject;
}
