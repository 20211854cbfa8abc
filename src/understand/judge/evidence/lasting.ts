import { anyIs, anyReads, hasAny, is, isWork, reads } from "../../text/token.ts";
import { type Form, isOneOf, type ParsedClause } from "../forms/form.ts";
import { agentActsInCondition, type Evidence, type View } from "./view.ts";

/** Is it meant to last? At full weight, these cues keep their meaning whatever surrounds them. */
export const FIRM_CUES: Evidence = {
  "asks to record it": ({ cues }) => cues.has("save") && 6,
  "from now on": ({ cues }) => cues.has("henceforth") && 5,
  "always or never": ({ wish, cues, frame, form }) =>
    frame.has("always") ? 4.5 : cues.has("always") &&
      Math.max(...[...wish.prefix, ...wish.clauses].map((clause) => weightOfAlways(clause, form))),
  "has said it before": ({ cues, form }) => cues.has("vexed") && !isOneOf(form, "claim", "report") && 4.5,
  "stop doing": ({ own, form, head }) =>
    own.has("cease") && !isOneOf(form, "norm", "claim") &&
    (form === "fragment" && head.tags.has("code") && !head.tokens.some(isWork) ? 2 : 4),
  "bans unrequested work": ({ own, tokens }) =>
    own.has("unasked") && !own.has("may") && (own.has("not") || tokens.some(({ text }) => text.startsWith("only"))) &&
    4,
  "on each occasion": (view) =>
    view.cues.has("each") &&
    (view.frame.has("each") || agentActsInCondition(view) ? 4 : isStandingDuty(view) ? 3.75 : 2),
  "all that the agent makes": ({ cues }) => cues.has("yourWork") && hasAny(cues, "all", "each", "always") && 4,
  "in every project": ({ cues }) => cues.has("everywhere") && 4,
};

/** These are often about the job in hand, so the setting counts against them. */
export const LOOSE_CUES: Evidence = {
  "calls it a rule": ({ cues, frame }) => cues.has("label") && (frame.has("label") ? 6 : 5.5),
  "stands under the user's rules": ({ frame, wish }) => frame.has("ruleWord") && wish.frames.some(namesOwnRules) && 4,
  "announces it": ({ wish }) =>
    wish.frames.some(({ form, tags }) => form === "marker" && hasAny(tags, "durable", "later", "usually", "adopt")) &&
    4,
  "remember": ({ cues }) => cues.has("remember") && 4.5,
  "a reminder": ({ cues, own }) =>
    cues.has("reminder") && (own.has("han") && !hasAny(own, "whenEnd", "all", "here", "we") ? 2 : 2.5),
  "keeps work for the user": ({ own }) => own.has("reserved") && 4.5,
  "about the user": ({ form }) => form === "self" && 4,
  "a form of address": ({ own, form }) =>
    own.has("address") && !own.has("when") && isOneOf(form, "order", "practice") && 4,
  "not again": ({ cues, head }) => cues.has("again") && opensWithBan(head) && 3.5,
  "asks to be asked": ({ own, tokens }) =>
    own.has("unasked") && (!own.has("han") || hasAny(own, "when", "whenEnd", "all", "not")) &&
    tokens.some((token) => is(token, "unasked") && is(token, "verb")) && 3.5,
  "on a kind of occasion": (view) => !view.cues.has("each") && hasCondition(view) && agentActsInCondition(view) && 2.5,
  "for all cases": ({ own, form, head }) =>
    own.has("all") && isOneOf(form, "order", "norm", "claim", "wish") && weightOfAll(head),
  // "Commit messages must be in English", as opposed to "the tests must pass".
  "a norm for a kind of work": ({ form, head: { subject = [] }, own }) =>
    form === "norm" && is(subject.at(-1), "craft", "talk") && is(subject.at(-1), "plural") &&
    !anyIs(subject, "the", "this", "all") && hasAny(own, "be", "manner", "style") && 3.5,
  // 不管改动多小，都要跑测试
  "whatever the case": ({ own, form }) => own.has("whatever") && own.has("when") && form === "order" && 3.25,
  "in this project": ({ cues }) => cues.has("here") && 3.5,
  "by default": ({ cues, form }) => cues.has("usually") && (isOneOf(form, "claim", "norm", "fragment") ? 2.5 : 3.25),
  "broadly": ({ cues, namesWork }) => cues.has("broadly") && namesWork && 2.5,
  "next time": ({ cues, form, tokens }) =>
    cues.has("later") && form === "order" &&
    (hasAny(cues, "all", "you", "not") || anyReads(tokens, "next time", "下次", "下回") ? 3.5 : 2.5),
  "a taste": ({ form, own, tokens }) => {
    if (form !== "taste") return false;
    // "I'd prefer" mostly chooses between the options at hand.
    if (!own.has("plural") && tokens.some(({ text }) => text.startsWith("would"))) return 2.5;
    return own.has("prefer") ? 3.5 : 3;
  },
  "a favourite": ({ form, own, tokens }) =>
    form !== "taste" && own.has("prefer") &&
    (form === "fragment" || is(tokens[reads(tokens[0], "my") ? 1 : 0], "prefer")) && !reads(tokens[0], "你") && 3.25,
  "listed as a taste": ({ frame, wish }) =>
    hasAny(frame, "prefer", "like", "dislike") &&
    (wish.isListItem || wish.frames.some(({ ending }) => ending === "colon")) && 3.25,
  "a ranking": ({ form, tokens, namesWork }) =>
    form === "fragment" && namesWork && anyReads(tokens.slice(1), "over") && 3.5,
  "avoids a kind of thing": ({ form, head, own, namesWork }) =>
    form === "order" && reads(head.verb, "avoid") && namesWork && !hasAny(own, "this", "it", "name") && 3,
  "a practice": ({ form, head, own }) =>
    form === "practice" && !own.has("symptom") &&
    (is(head.verb, "manner") || (own.has("not") && is(head.verb, "conduct"))) && 2.5,
  "a wish about replies": ({ form, own }) => form === "wish" && own.has("talk") && own.has("style") && 3,
};

/** "Always" orders in a command, and mostly describes in a statement. */
function weightOfAlways({ tags, tokens, form, chinese, verb, subject }: ParsedClause, headForm: Form): number {
  if (!tags.has("always")) return 0;
  const at = tokens.findIndex((token) => is(token, "always"));
  const isAtEdge = chinese || at === 0 || is(tokens.at(-1), "always");
  const leansOnHead = isOneOf(form, "marker", "condition") || (form === "fragment" && isAtEdge && !chinese);
  const governing = leansOnHead ? headForm : form;
  if (governing === "norm") {
    return anyIs(subject ?? [], "craft") || tags.has("style") ? 4 : anyIs(subject ?? [], "talk") ? 2.5 : 3.5;
  }
  if (isOneOf(governing, "claim", "report", "question") || (governing === "fragment" && !isAtEdge)) return 2.5;
  // In "write a guide on why to always use tabs" the word is not the order's own.
  const trails = form === "order" && !isAtEdge && verb && tokens.indexOf(verb) < at && tokens[at].text === "always";
  return trails && !anyIs(tokens.slice(Math.max(0, at - 2), at), "you", "and", "but", "i", "we") ? 2.5 : 4.5;
}

/** "All public functions must have docstrings" and "for all my tests" cover cases yet to come. */
function weightOfAll({ subject = [], tokens, tags, chinese }: ParsedClause): number {
  const isUniversal = reads(subject[0], "all", "every", "each", "any", "所有", "任何") && !is(subject[1], "the") &&
    anyIs(subject, "craft", "tool", "code") && hasAny(tags, "must", "manner") && !hasAny(tags, "this", "when") &&
    !anyReads(tokens, "pass", "通过");
  if (isUniversal) return chinese ? 3.5 : 4;
  const coversOwnWork = tokens.some((token, at) =>
    reads(token, "for", "in") && reads(tokens[at + 1], "all") && is(tokens[at + 2], "my")
  );
  return coversOwnWork ? 3.5 : 2;
}

/** 每次清洗数据前都先备份: a duty with no one but the agent to do it. */
function isStandingDuty({ head, own, form }: View): boolean {
  return form === "order" && own.has("all") && !hasAny(own, "product", "behave", "i") &&
    anyReads(head.tokens, "先", "给我", "把", "附上");
}

/** "My preferences:" and "Rule:" head rules. "Rules:" and "my requirements:" head the limits of a job. */
function namesOwnRules({ tokens, tags }: ParsedClause): boolean {
  if (tokens.length === 1) {
    return reads(tokens[0], "rule", "convention", "preference", "policy", "约定", "原则", "偏好");
  }
  const namesRequirements = anyReads(tokens, "要求", "requirement", "requirements", "instruction", "instructions");
  return tags.has("ruleWord") && !namesRequirements && hasAny(tags, "my", "me", "you", "here", "all", "i");
}

function opensWithBan({ form, tokens }: ParsedClause): boolean {
  const bans = isOneOf(form, "order", "practice", "taste") ||
    (isOneOf(form, "fragment", "wish") && reads(tokens[0], "no", "i"));
  return bans && anyIs(tokens.slice(0, 3), "not");
}

/** Chinese 后 and 完 are left out, as they mostly put the steps of one job in order. */
function hasCondition({ tokens }: View): boolean {
  return tokens.some((token) =>
    is(token, "han") ? is(token, "whenEnd") && /[时前]/.test(token.text) : is(token, "when")
  );
}
