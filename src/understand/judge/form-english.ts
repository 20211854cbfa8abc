import { is, type Token } from "../text/token.ts";
import type { Shape } from "./form.ts";

const isBaseVerb = (token: Token | undefined): boolean => is(token, "verb") && !is(token, "plural", "ing", "ed");
const isModifier = (token: Token): boolean =>
  is(token, "adverb", "always", "usually", "broadly", "again", "please", "aside", "all", "filler") &&
    !is(token, "verb") ||
  (is(token, "not") && !is(token, "verb", "dislike", "cease", "must"));

/** Words that may stand before the clause proper. */
function isPreamble(token: Token): boolean {
  if (is(token, "we", "verb", "not")) return false;
  return is(
    token,
    "filler",
    "aside",
    "please",
    "henceforth",
    "later",
    "remember",
    "reminder",
    "save",
    "vexed",
    "label",
  ) ||
    is(token, "usually", "here", "everywhere", "adverb", "once", "bracket", "again", "because");
}

function skip(tokens: Token[], from: number, skipped: (token: Token) => boolean): number {
  while (from < tokens.length && skipped(tokens[from])) from++;
  return from;
}

export function englishShape(tokens: Token[], asked: boolean, isLast = false): Shape {
  let start = skip(tokens, is(tokens[0], "aux") && is(tokens[1], "save") ? 1 : 0, isPreamble);
  const lead = tokens[start - 1];
  // "Our convention for tests is ...": the rule starts after the verb.
  if (tokens[start]?.text === "it" && is(tokens[start + 1], "be")) {
    // "It is our policy that ..."
    const label = tokens.findIndex((token) => is(token, "label"));
    if (label > 0 && label < start + 6) return englishShape(tokens.slice(label), asked);
  }
  const copula = is(lead, "label", "save")
    ? tokens.slice(start, start + 4).findIndex((token) => token.text === "is")
    : -1;
  if (copula === 0 || (copula > 0 && is(tokens[start], "prep"))) start += copula + 1;
  if (lead && (tokens[start]?.text === "that" || tokens[start]?.text === "to")) start++;
  const body = tokens.slice(start);
  const [first, second] = body;
  if (!first || (is(lead, "vexed") && is(first, "not") && body.length === 2 && second.text === "to")) {
    return { form: "fragment" };
  }
  if (is(lead, "remember") && lead.text.endsWith("in mind") && is(first, "when")) return { form: "order" };
  if (is(first, "complaint") || (is(lead, "vexed") && is(first, "ing"))) return { form: "report" };
  if (is(first, "canYou") || (is(first, "aux") && is(second, "we") && first.text === "can")) {
    return afterPoliteness(body.slice(is(first, "canYou") ? 1 : 2));
  }
  if (
    is(first, "wh") ||
    (is(first, "aux") && is(second, "i", "we", "you", "it", "the", "a", "my") &&
      !(first.text === "do" && is(second, "it", "the", "a")))
  ) {
    return { form: "question" };
  }
  if (is(first, "when", "prep", "unasked") && !is(first, "verb")) return conditional(body, asked, isLast);
  if (asked) return { form: "question" };
  if (is(first, "i", "we") && !is(first, "want")) return firstPerson(body);
  if (first.text === "you") {
    return secondPerson(
      body,
      tokens.some((token) => is(token, "henceforth", "label", "canYou")),
    );
  }
  if (is(first, "prefer", "dislike") && !is(first, "verb")) return { form: "taste" };
  if (is(first, "want") && (is(first, "i") || first.text.startsWith("id "))) return { form: "wish" };
  return imperative(body) ?? thirdPerson(body);
}

function afterPoliteness(body: Token[]): Shape {
  // "Can you remember which port we picked?" asks for recall.
  if (is(body[0], "remember") && is(body[1], "wh", "the", "when")) return { form: "question" };
  const shape = englishShape(body, false);
  if (shape.form === "fragment") return { form: "order" };
  // "It would help if you always listed..." and "would you mind not using..." inflect the verb.
  if (body[0]?.text === "you") return secondPerson(body, true);
  const verb = body.find((token) => !isModifier(token));
  return shape.form === "report" && is(verb, "ed", "ing") ? { form: "order", verb } : shape;
}

/** "Whenever you fix a bug add a test": the condition ends where a main clause can begin. */
function conditional(body: Token[], asked: boolean, isLast: boolean): Shape {
  if (is(body[1], "aux") && is(body[0], "when")) return { form: "question" };
  let hasVerb = !is(body[0], "when") ||
    is(body[0], "each") && !body[0].text.includes("time") && body[0].text !== "whenever";
  for (let at = 2; at < body.length; at++) {
    const [previous, token] = [body[at - 1], body[at]];
    hasVerb ||= !is(previous, "i", "we", "you", "the", "a", "my", "not", "adverb");
    if (!hasVerb || is(previous, "i", "we", "the", "a", "my", "prep", "must", "aux", "not", "and", "all")) continue;
    if (
      previous.text === "you" || previous.text === "or" ||
      (token.text === "you" && is(previous, "verb") && !is(body[at + 1], "must", "always"))
    ) continue;
    const opens = is(token, "always", "please", "not", "cease") ||
      (is(token, "i", "we") &&
          is(
            body[at + 1],
            "always",
            "usually",
            "want",
            "prefer",
            "like",
            "dislike",
            "manner",
            "must",
            "not",
            "adverb",
          ) || body[at + 1]?.text === "mean") ||
      token.text === "you" ||
      (isBaseVerb(token) && at + 1 < body.length &&
        !(is(token, "craft", "code", "product") && is(body[at + 1], "verb", "must")));
    if (opens) return englishShape(body.slice(at), asked);
    if (is(token, "must")) return { form: "norm", subject: body.slice(1, at), verb: body[at + 1] };
  }
  // With nothing after it, a long "whenever you..." holds an order whose verb no table lists.
  return {
    form: isLast && !asked && is(body[0], "each") && is(body[1], "you") && body.length > 5 ? "order" : "condition",
  };
}

function firstPerson(body: Token[]): Shape {
  const at = skip(
    body,
    1,
    (token) =>
      isModifier(token) || ["would", "do"].includes(token.text) ||
      (token.text === "will" && is(body[0], "we") && is(body[2], "not", "always")),
  );
  const [verb, next] = [body[at], body[at + 1]];
  const rest = body.slice(at + 1);
  const named = (...tags: Parameters<typeof is>[1][]): boolean => rest.slice(0, 7).some((token) => is(token, ...tags));
  const action = rest.find((token) => isBaseVerb(token) || (is(token, "ing") && is(token, "verb")));
  if (is(verb, "want", "prefer", "like", "dislike")) {
    if (next?.text === "you" && !is(verb, "dislike")) {
      return { form: is(verb, "want") ? "order" : "taste", verb: action };
    }
    return is(verb, "want") ? { form: "wish", verb: next?.text === "to" ? action : undefined } : { form: "taste" };
  }
  if (is(verb, "must")) return is(body[0], "we") ? { form: "order", verb: action } : { form: "report" };
  // "I'm an epidemiologist": trades that no table lists still end alike.
  if (verb?.text === "am" && is(next, "a") && /(?:ist|ian|eer|yst)$/.test(body[at + 2]?.text ?? "")) {
    return { form: "self" };
  }
  if (is(body[0], "i") && !is(verb, "ed") && !is(next, "symptom")) {
    if (verb?.text === "am" && (named("trait") || (is(next, "a") && named("role")))) return { form: "self" };
    if (
      named("setup") &&
      (is(verb, "be", "manner") || ["work", "develop", "code", "run", "do", "edit", "live"].includes(verb.text) ||
        body[1].text === "do")
    ) {
      if (!is(next, "ing") || ["using", "working", "running"].includes(next.text)) return { form: "self" };
    }
    if (
      verb?.text === "have" && next?.text === "been" && named("tool") && rest.some((token) => token.text === "years")
    ) return { form: "self" };
    if ((is(verb, "manner") || verb?.text === "have") && named("trait")) return { form: "self" };
  }
  // "We don't do barrel files"
  if (body[1]?.text === "do not" && (body[2]?.text === "do" || verb?.text === "allow")) {
    return { form: "practice", verb: { ...body[2], tags: ["verb", "manner"] } };
  }
  const adopted = [verb, next].find((token) => is(token, "changed") && is(token, "verb"));
  if (adopted) return { form: "practice", verb: adopted };
  if (is(body[0], "we") && is(verb, "be") && ["shop", "house", "team"].includes(body.at(-1)!.text)) {
    return { form: "self" };
  }
  if (is(body[0], "here") && named("tool") && ["does", "is"].includes(verb?.text)) return { form: "practice", verb };
  if (
    isBaseVerb(verb) && !is(verb, "revoke", "task", "behave", "be") && verb.text !== "get" ||
    (is(verb, "plural") && body[0].text !== "we" && body[0].text !== "i")
  ) return { form: "practice", verb };
  const isHabit = at > 1 && body.slice(1, at).some((token) => is(token, "always")) && is(verb, "unknown") &&
    !is(verb, "ed");
  if (isHabit && is(body[0], "we")) return { form: "practice", verb };
  const isPresent = verb && !is(verb, "ed", "bygone", "symptom", "task") && !is(next, "ed", "ing", "bygone") &&
    !["did", "will", "got", "get", "see"].includes(verb.text);
  return isPresent ? { form: "claim", verb } : { form: "report" };
}

/** "You never ran it" complains, unless the clause is known to be about what is to come. */
function secondPerson(body: Token[], looksAhead: boolean): Shape {
  const isOrder = looksAhead || body.slice(1, 3).some((token) => is(token, "must", "needless", "may")) ||
    ["would", "could"].includes(body[1]?.text) || (body[1]?.text === "will" && is(body[2], "always", "not"));
  return isOrder ? { form: "order", verb: body.find(isBaseVerb) } : { form: "report" };
}

function imperative(body: Token[]): Shape | undefined {
  if (is(body[0], "cease")) {
    if (is(body[0], "it")) return { form: "order" };
    if (body[1]?.text.split(" ")[0].endsWith("ing")) return { form: "order", verb: body[1] };
    return body[0].text === "stop" && body[1]?.text !== "with" ? { form: "report" } : { form: "fragment" };
  }
  const at = skip(body, 0, (token) => isModifier(token) || is(token, "remember", "reminder", "must"));
  const verb = body[at];
  const commands = body.slice(0, at).some((token) => is(token, "always") || token.text === "do not");
  if (!commands && (is(body[0], "all") || body[0].text === "no")) return;
  if (isBaseVerb(verb) || (commands && ["do", "have"].includes(verb?.text))) {
    // In "test files should be small" the first word is a noun.
    const modal = body.findIndex((token) => is(token, "must", "be") && token !== verb);
    const isNoun = !commands && modal > 0 && modal < 4 &&
      body.slice(1, modal).every((token) => is(token, "craft", "code", "unknown", "product"));
    return isNoun ? undefined : { form: "order", verb };
  }
  // Only a verb can stand first and take "the" or "it".
  if (
    at === 0 && is(verb, "unknown") && !is(verb, "ing", "ed") && !verb.text.endsWith("s") &&
    is(body[1], "the", "my", "me", "a")
  ) return { form: "order", verb };
  if (!commands || !verb) return;
  if (is(verb, "aux") && body[at + 1]?.text === "you") return { form: "order", verb: body.find(isBaseVerb) };
  if ((is(verb, "prep", "the", "when") || verb.text === "around") && !is(body[0], "not")) return { form: "report" };
  if (is(verb, "ing") && body[at - 1].text.endsWith(" of")) return { form: "order", verb };
  if (
    is(verb, "ed", "ing", "symptom", "be", "aux", "hearsay", "bygone") ||
    (is(verb, "plural") && is(verb, "verb") && !is(verb, "craft"))
  ) {
    return { form: "report" };
  }
  return is(verb, "unknown", "want") && !verb.text.endsWith("s") || verb.text.endsWith("ss")
    ? { form: "order", verb }
    : { form: "fragment" };
}

function thirdPerson(body: Token[]): Shape {
  const relative = body.findIndex((token, at) =>
    at > 0 && (is(token, "i", "we", "everywhere") || token.text === "you")
  );
  const modal = body.findIndex((token) => is(token, "must"));
  if (modal > 0) return { form: "norm", subject: body.slice(0, modal), verb: body.slice(modal).find(isBaseVerb) };
  const at = body.findIndex((token, at) =>
    at > 0 && at !== relative + 1 && !is(body[at - 1], "prep", "the", "a", "my", "all", "contrast", "not") &&
    (is(token, "be", "aux") || (is(token, "always") && at + 1 < body.length) ||
      (is(token, "verb", "symptom") && !is(token, "ing", "craft", "code", "talk", "product")))
  );
  if (at < 0) {
    return {
      form: is(body[0], "it", "the") && body[0].text !== "one" && !is(body[1], "craft") ? "report" : "fragment",
    };
  }
  const subject = body.slice(0, at);
  const verb = body[skip(body, at, isModifier)];
  if (body.some((token) => token.text === "my") && body.some((token) => is(token, "trait"))) return { form: "self" };
  if (is(body[0], "my") && subject.some((token) => is(token, "setup", "trait"))) {
    return {
      form: body.slice(at + 1).some((token) => is(token, "setup", "tool", "language")) || body.length - at < 3
        ? "self"
        : "report",
    };
  }
  if (
    is(body[0], "it") && body[0].text !== "one" || is(verb, "ed", "symptom", "bygone") ||
    (is(verb, "aux") && !is(verb, "be") && !["have", "has"].includes(verb.text))
  ) {
    return { form: "report" };
  }
  return { form: "claim", subject, verb };
}
