import { anyIs, hasAny, is, isWork, namesTopic, reads, tagsOf } from "../../text/token.ts";
import { isOneOf } from "../forms/form.ts";
import { type Evidence, isExplicit, picksByName, type View } from "./view.ts";

/** Is it the software that must behave? The rows add up, and count against the wish. */
export const PRODUCT: Evidence = {
  "parts of a product": weightOfParts,
  "the software acts": weightOfBehaviour,
  "the software is the subject": weightOfSubject,
  "the software is told": (view) => isSoftwareTold(view) && 2,
  "a job follows from it": (view) => !view.namesWork && view.form !== "self" && !picksByName(view) && weightOfJob(view),
  "a symptom": ({ head: { tags }, form }) => {
    const describes = isOneOf(form, "claim", "report", "fragment", "self") ||
      (form === "practice" && !tags.has("contrast"));
    return tags.has("symptom") && (describes ? 2.5 : 0.5);
  },
};

function weightOfParts(view: View): number {
  const { tokens, namesWork, form, own } = view;
  if (form === "self" || !hasAny(own, "product", "datum")) return 0;
  const parts = tokens.filter((token) => is(token, "product") && !isWork(token)).length;
  const data = namesWork ? 0 : tokens.filter((token) => is(token, "datum")).length;
  const isPersonal = hasAny(own, "yourWork", "me") || (isOneOf(form, "taste", "wish") && hasAny(own, "prefer", "my"));
  return Math.min(parts + data / 3, 3) * (isPersonal ? 0.5 : namesWork || picksByName(view) ? 0.75 : 1.5);
}

function weightOfBehaviour({ head, tokens, own }: View): number {
  if (!own.has("behave") || hasAny(own, "yourWork", "unasked")) return 0;
  if (is(head.verb, "behave")) {
    // "Show me the diff" is the agent's act, for all its verb.
    return hasAny(own, "talk", "me") && !head.subject?.length ? 0.5 : 2;
  }
  const behaves = tokens.some((token, at) =>
    is(token, "behave") &&
    (head.chinese ? !is(tokens[at + 1], "conduct") : is(tokens[at - 1], "must", "and", "product", "it"))
  );
  return behaves ? 0.75 : 0;
}

function weightOfSubject(view: View): number {
  const { subject, tags, chinese } = view.head;
  if (chinese && actorActsInCondition(view)) return 3;
  if (!subject?.length) return 0;
  const named = tagsOf(subject);
  if (hasAny(named, "you", "everywhere") || (tags.has("yourWork") && !named.has("actor"))) return 0;
  if (chinese && choosesTool(view)) return 0;
  if (subject.length === 1 && named.has("it")) return 3;
  // In "user docs" and 给客户的邮件 the actor is not the subject.
  const noun = subject.findLast((token) => namesTopic(token) && !is(token, "verb"));
  if (named.has("actor") && !is(noun, "craft") && subject[0].text !== "给") return 3;
  if (hasAny(named, "craft", "talk", "tool", "style", "conduct")) return 0;
  if (chinese && named.has("unknown") && isAboutNothingKnown(view)) return 1;
  if (chinese) return hasAny(named, "product", "behave", "datum") && !is(view.head.verb, "manner") ? 1.5 : 0;
  return hasAny(named, "product", "behave", "datum") || (hasAny(named, "it", "the") && !named.has("code")) ? 1.5 : 0;
}

/** 机器人回答的时候… */
function actorActsInCondition({ head: { tokens, tags } }: View): boolean {
  return tags.has("actor") &&
    tokens.some((token, at) =>
      is(token, "actor") && !is(tokens[at + 1], "prep", "craft") && anyIs(tokens.slice(at), "whenEnd")
    );
}

/** 小程序都用 Taro 写 and 图片都导出成 WebP choose a tool or a format for their topic. */
function choosesTool(view: View): boolean {
  const { tokens, subject, verb } = view.head;
  const last = tokens.at(-1);
  if (reads(last, "写")) return is(verb, "pick") && picksByName(view);
  return is(last, "unknown", "tool") && !is(last, "han") && !anyIs(subject!, "actor", "product");
}

/** A topic that no table knows, with no word about code or people, is more likely the user's trade. */
function isAboutNothingKnown(view: View): boolean {
  const { own, head } = view;
  if (view.namesWork || isExplicit(view) || picksByName(view)) return false;
  if (is(head.verb, "manner") && (is(head.verb, "pick") || !head.tags.has("must"))) return false;
  return !hasAny(own, "code", "i", "my", "you", "everywhere", "conduct");
}

/** "Make it always...", 让它记住… */
function isSoftwareTold({ tokens, head: { chinese, verb } }: View): boolean {
  if (chinese) return tokens.slice(1).some((token, at) => tokens[at].text === "让" && !is(token, "i", "you"));
  if (!reads(verb, "make", "have", "let", "set", "ensure", "make sure", "tell")) return false;
  const [object, noun] = tokens.slice(tokens.indexOf(verb!) + 1);
  return is(object, "it", "the", "actor") && !reads(object, "one", "that") && !is(noun, "craft");
}

/** A requirement is followed by the job of meeting it, or by how things stand now. */
function weightOfJob({ next, head }: View): number {
  if (next?.head.sentence !== head.sentence || next.head.link === "aside") return 0;
  const { verb, tags, tokens, form } = next.head;
  // "We never use that tab, hide it"
  const actsOnIt = form === "order" && !tags.has("not") && tokens.some(({ text }) => /^(?:it$|that$|那)/.test(text));
  if (actsOnIt) return 3.5;
  return is(verb, "task") || tags.has("once") || (tags.has("symptom") && !hasAny(tags, "we", "i")) ? 1.5 : 0;
}
