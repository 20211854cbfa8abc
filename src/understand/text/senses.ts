import type { Tag } from "../words/tags.ts";
import { is, type Token } from "./token.ts";

/** Each rule gives the tags that a word has in its place, or nothing when those of the tables stand. */
type Sense = (tokens: Token[], at: number) => Tag[] | undefined;

const hasVerbBefore = (tokens: Token[], at: number): boolean =>
  tokens.slice(0, at).some((token) => is(token, "verb", "may") && !is(token, "be"));

/** 以后 means "from now on" at the start of a clause or after its topic, and "after" when it follows an event. */
const afterAnEvent: Sense = (tokens, at) => {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!previous || !is(token, "henceforth", "later") || !/^[以之已]后|^后[续面]/.test(token.text)) return;
  const opensClause =
    is(previous, "i", "we", "you", "filler", "please", "want", "canYou", "it", "here", "be", "adverb") ||
    is(previous, "remember", "reminder", "label", "save", "vexed", "so", "but", "and");
  if (opensClause && previous.text !== "点") return;
  if (is(tokens[0], "when", "each") || is(previous, "aux", "whenEnd", "symptom", "number")) return ["whenEnd"];
  if (next?.text === "你") return;
  const topic = tokens.slice(0, at);
  const followsEvent = (is(previous, "verb") && !is(previous, "speak", "craft")) ||
    topic.some((word) => word.text === "到" || word.text === "点");
  // After a topic that is not the agent's work, only 都 or 一律 rules out "after".
  if (
    !topic.some((word) => is(word, "craft", "talk", "tool", "code", "i", "you")) &&
    !is(next, "all", "always", "usually", "broadly", "pick")
  ) return ["whenEnd"];
  const precedesOrder = next?.text === "还是" ||
    is(next, "all", "always", "usually", "broadly", "must", "not", "manner", "please", "pick") ||
    (is(previous, "craft", "talk") && !is(previous, "verb") && is(next, "verb"));
  if (
    is(next, "all", "always") && topic.some((word) => is(word, "craft")) && is(previous, "conduct") &&
    previous.text.length > 1
  ) return;
  return followsEvent || !precedesOrder ? ["whenEnd"] : undefined;
};

/** "Write it down for future reference" gives a purpose, and "delete it permanently" a manner. */
const purpose: Sense = (tokens, at) =>
  is(tokens[at], "loosely") && hasVerbBefore(tokens, at) &&
    !tokens.some((token) => is(token, "not", "always", "it") && token.text !== "it")
    ? ["plain"]
    : undefined;

/** In "write a hook that always runs" and "tell it to never guess" the cue governs the software. */
const embeddedAlways: Sense = (tokens, at) => {
  const [previous, token] = [tokens[at - 1], tokens[at]];
  if ((token.text !== "always" && token.text !== "never") || at === tokens.length - 1 || !hasVerbBefore(tokens, at)) {
    return;
  }
  const holder = previous.text === "to" || is(previous, "must") ? tokens[at - 2] : previous;
  const isEmbedded = is(holder, "it", "actor") || holder?.text === "which" ||
    (previous.text === "to" && !is(holder, "you", "want", "prefer", "like"));
  return isEmbedded ? ["actor"] : undefined;
};

/** "Add a rule to the linter" and 按照项目的规范 mention a rule without making one. */
const mentionedRule: Sense = (tokens, at) => {
  const [previous, token] = [tokens[at - 1], tokens[at]];
  if (
    !is(token, "label") || is(previous, "undo", "revoke") || /^(?:as|by|on) |^这是/.test(token.text) ||
    tokens.some((word) => is(word, "save", "remember"))
  ) return;
  const isObject = is(token, "han")
    ? (at > 3 && at < tokens.length - 2) || is(previous, "verb") || previous?.text === "根据"
    : is(previous, "prep") || hasVerbBefore(tokens, at);
  return isObject ? ["ruleWord"] : undefined;
};

/** 默认语言 is a setting, where 默认用 is a habit. */
const defaultSetting: Sense = (tokens, at) =>
  ["默认", "预设"].includes(tokens[at].text) &&
    (!is(tokens[at + 1], "verb", "all", "not", "must", "adverb", "prep", "please", "i", "you") ||
      tokens[at + 1].text === "的")
    ? ["datum"]
    : undefined;

/** TypeScript's `any`, when nothing follows for it to quantify. */
const anyType: Sense = (tokens, at) =>
  tokens[at].text === "any" && at > 0 && (!tokens[at + 1] || is(tokens[at + 1], "han") || tokens[at + 1].text === "in")
    ? ["craft"]
    : undefined;

/** "The code you write" is all of the agent's work, but "before you write" is one moment. */
const oneAct: Sense = (tokens, at) =>
  is(tokens[at], "yourWork") && is(tokens[at - 1], "when")
    ? (tokens[at].text === "you make" ? ["you"] : ["you", "conduct"])
    : undefined;

/** "I'd love it if you stopped..." is an order in the past tense. */
const politeStop: Sense = (tokens, at) =>
  tokens[at].text === "stopped" && is(tokens[at - 1], "canYou") ? ["cease", "not"] : undefined;

/** 记一下日志 asks for a log, where 记一下，我用 zsh asks for a memory. */
const writeALog: Sense = (tokens, at) =>
  is(tokens[at], "save") && is(tokens[at], "han") && tokens.length - at === 2 &&
    is(tokens[at + 1], "craft", "code", "datum", "unknown")
    ? ["verb"]
    : undefined;

/** Go the language, after "write" or "in". */
const goLanguage: Sense = (tokens, at) =>
  tokens[at].text === "go" && (is(tokens[at - 1], "manner", "han") || ["in", "for"].includes(tokens[at - 1]?.text))
    ? ["tool"]
    : undefined;

/** "Our firm's policy", "a blanket rule" and 固定习惯 are labels, and "your long-term notes" is a place to save to. */
const ownedRule: Sense = (tokens, at) => {
  const token = tokens[at];
  if (!is(token, "ruleWord", "store") || is(token, "label", "save")) return;
  const before = tokens.slice(Math.max(0, at - 2), at);
  if (before.some((word) => is(word, "tool", "craft", "product", "code"))) return;
  if (before.some((word) => is(word, "durable"))) return is(token, "store") ? ["save"] : ["label", "ruleWord"];
  if (is(token, "store")) {
    return before.some((word) => word.text === "your" || word.text === "你的") ? ["save"] : undefined;
  }
  const isOwned = before.some((word) => is(word, "my", "here")) &&
    !tokens.slice(0, at).some((word) => is(word, "verb", "undo", "wh") && !is(word, "be"));
  return isOwned && token.text !== "requirement" && !is(token, "plural") && token.text !== "要求"
    ? ["label", "ruleWord"]
    : undefined;
};

/** "We don't do that here" means in this project. */
const ourPlace: Sense = (tokens, at) =>
  tokens[at].text === "here" && tokens.some((token) => is(token, "we")) &&
    !tokens.some((token) => is(token, "must", "may", "want", "aux"))
    ? ["here"]
    : undefined;

/** 统一一下 is one job. */
const oneTidying: Sense = (tokens, at) =>
  tokens[at].text === "统一" && tokens[at + 1]?.text === "一下" ? ["verb", "task"] : undefined;

/** "Going forward in the wizard" and "moving forward with option 2" are motion. */
const motion: Sense = (tokens, at) =>
  tokens[at].text.endsWith("ing forward") &&
    (tokens[at + 1]?.text === "with" || (is(tokens[at + 1], "prep") && is(tokens[at + 2], "the")))
    ? ["unknown"]
    : undefined;

/** "I can't remember" and "the form should remember" are about recall. */
const recall: Sense = (tokens, at) => {
  const previous = tokens[at - 1];
  if (!tokens[at].text.startsWith("remember")) return;
  const recalls = (is(previous, "not", "aux", "i", "must", "product", "it") && !is(tokens[at - 2], "you")) ||
    previous?.text === "to" && is(tokens[at - 2], "it", "product");
  return recalls || is(tokens[at + 1], "wh") ? ["verb", "behave"] : undefined;
};

/** "Lab rule:" and "formatting convention:" are labels, whoever's they are. */
const namedRule: Sense = (tokens, at) =>
  at === 1 && tokens.length === 2 && ["rule", "convention", "preference", "policy"].includes(tokens[1].text) &&
    !is(tokens[0], "product", "datum", "the", "it", "verb", "code", "tool")
    ? ["label", "ruleWord"]
    : undefined;

const SENSES = [
  recall,
  namedRule,
  motion,
  oneTidying,
  ourPlace,
  ownedRule,
  goLanguage,
  writeALog,
  politeStop,
  afterAnEvent,
  purpose,
  embeddedAlways,
  mentionedRule,
  defaultSetting,
  anyType,
  oneAct,
];

/** Retags the cue words of one clause whose sense depends on their place in it. */
export function withSenses(tokens: Token[]): Token[] {
  return tokens.map((token, at) => {
    if (
      !is(
        token,
        "henceforth",
        "later",
        "always",
        "label",
        "usually",
        "all",
        "yourWork",
        "ed",
        "remember",
        "reminder",
        "broadly",
        "save",
        "ruleWord",
        "store",
      ) && token.text !== "go" && token.text !== "here"
    ) return token;
    for (const sense of SENSES) {
      const tags = sense(tokens, at);
      if (tags) return { ...token, tags: is(token, "han") ? [...tags, "han"] : tags };
    }
    return token;
  });
}
