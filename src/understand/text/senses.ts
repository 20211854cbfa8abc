import type { Tag } from "../words/tags.ts";
import { anyIs, anyReads, is, isNoun, isWork, reads, type Token } from "./token.ts";

/** A word, with what stands around it in its clause. */
interface Place {
  token: Token;
  previous?: Token;
  next?: Token;
  /** The nearest word is the last of `before`, and the first of `after`. */
  before: Token[];
  after: Token[];
}

/** Gives the tags that a word has in its place, or nothing when those of the tables stand. */
type Sense = (place: Place) => Tag[] | false;

const hasVerb = (tokens: Token[]): boolean => tokens.some((token) => is(token, "verb", "may") && !is(token, "be"));

/** 以后 means "from now on" at the start of a clause or after its topic, and "after" when it follows an event. */
const afterAnEvent: Sense = ({ token, previous, next, before }) => {
  if (!previous || !/^[以之已]后|^后[续面]/.test(token.text)) return false;
  const opensClause =
    is(previous, "i", "we", "you", "filler", "please", "want", "canYou", "it", "here", "be", "adverb") ||
    is(previous, "remember", "reminder", "label", "save", "vexed", "so", "but", "and");
  if (opensClause && previous.text !== "点") return false;
  if (is(before[0], "when", "each") || is(previous, "aux", "whenEnd", "symptom", "number")) return ["whenEnd"];
  return !reads(next, "你") && !isTopicOfOrder(before, next) && ["whenEnd"];
};

function isTopicOfOrder(topic: Token[], next: Token | undefined): boolean {
  const last = topic.at(-1)!;
  if (is(next, "all", "always") && anyIs(topic, "craft") && is(last, "conduct") && last.text.length > 1) return true;
  if ((is(last, "verb") && !is(last, "speak", "craft")) || anyReads(topic, "到", "点")) return false;
  if (is(next, "all", "always", "usually", "broadly", "pick")) return true;
  if (!anyIs(topic, "craft", "talk", "tool", "code", "i", "you")) return false;
  const followsNoun = is(last, "craft", "talk") && !is(last, "verb");
  return is(next, "must", "not", "manner", "please") || reads(next, "还是", "少", "多") ||
    (followsNoun && is(next, "verb"));
}

/** 为以后做准备 and 这样以后就不用改了 give the purpose of a job. */
const forLaterUse: Sense = ({ previous }) =>
  reads(previous, "为", "为了", "这样", "方便", "便于", "以便", "防止", "免得", "省得") && ["plain"];

/** "Going forward in the wizard" and "moving forward with option 2" are motion. */
const motion: Sense = ({ token, next, after }) =>
  token.text.endsWith("ing forward") && (reads(next, "with") || (is(next, "prep") && is(after[1], "the"))) &&
  ["unknown"];

/** "So I can do it myself", "for me to read". */
const tellsWhatWeCanDo = (words: Token[]): boolean =>
  words.some((word, at) =>
    is(word, "i", "we") && is(words[at + 1], "may") || is(word, "me") && reads(words[at + 1], "to")
  );

/** "Write it down for future reference" gives a purpose, and "delete it permanently" a manner. */
const purpose: Sense = ({ token, before, after }) => {
  if (!hasVerb(before)) return false;
  if (anyIs(before, "wh") || tellsWhatWeCanDo(before)) return ["plain"];
  const makesAChoice = token.text === "in the future" && is(before.find((word) => is(word, "verb")), "pick");
  const isFirm = [...before, ...after].some((word) => is(word, "not", "always", "it") && word.text !== "it");
  return !makesAChoice && !isFirm && ["plain"];
};

/** In "create an image that we use going forward" it is the image that lasts. */
const lastingResult: Sense = ({ token, before }) => {
  if (!token.text.endsWith("forward")) return false;
  const at = before.findIndex((word) => is(word, "verb"));
  const makesOneThing = reads(before[at], "create", "build", "make") && anyIs(before.slice(at + 1, at + 3), "a");
  return at >= 0 &&
    (makesOneThing || !is(before[at], "manner") && anyIs(before.slice(at), "we")) && ["plain"];
};

/** In "write a hook that always runs" and "tell it to never guess" the cue governs the software. */
const embeddedAlways: Sense = ({ token, previous, next, before }) => {
  if (!reads(token, "always", "never") || !next || !hasVerb(before) && !reads(before[0], "to")) return false;
  const holder = reads(previous, "to") || is(previous, "must") ? before.at(-2) : previous;
  const isOurs = is(holder, "you", "want", "prefer", "like");
  return (is(holder, "it", "actor") || reads(holder, "which", "says") || (reads(previous, "to") && !isOurs)) &&
    ["actor"];
};

/** "I have never written Rust" tells of the past. */
const neverYet: Sense = ({ token, previous, next }) =>
  token.text === "never" && reads(previous, "have", "has", "had") && is(next, "ed") && ["not"];

/** "I didn't ask you to run it" complains, where "change no files I didn't ask you to" bans. */
const complaintOfUnasked: Sense = ({ token, previous, next }) => {
  const describes = previous && (isNoun(previous) || is(previous, "all", "plural", "code"));
  return /^i .* ask(?:ed)?$/.test(token.text) && reads(next, "you") && !describes && ["complaint", "i"];
};

/** "I can't remember" and "the form should remember" are about recall. */
const recall: Sense = ({ token, previous, next, before }) => {
  if (!token.text.startsWith("remember")) return false;
  const hasSubject = reads(previous, "to")
    ? is(before.at(-2), "it", "product")
    : is(previous, "not", "aux", "i", "must", "product", "it") && !is(before.at(-2), "you");
  return (hasSubject || is(next, "wh")) && ["verb", "behave"];
};

/** 记一下日志 asks for a log, where 记一下，我用 zsh asks for a memory. */
const writeALog: Sense = ({ token, next, after }) =>
  is(token, "han") && !is(token, "it") && (after.length === 1 || token.text === "记一条") &&
  is(next, "craft", "code", "datum", "unknown") && ["verb"];

/** "Write down the steps" and "keep the cart between sessions" are jobs. A request to remember ends, or a clause follows. */
const savesAThing: Sense = ({ token, next, before }) => {
  if (is(token, "han") || /memor|rule|instruction|\.md/.test(token.text) && !anyIs(before, "product", "datum")) {
    return false;
  }
  if (token.text === "remember this" && is(next, "be")) return ["reminder"];
  if (token.text.includes(" as ")) return false;
  const takesObject = is(next, "the", "a", "all", "wh") || (is(next, "prep") && !reads(next, "to", "for"));
  return (takesObject || anyIs(before, "product", "datum", "behave", "code", "craft")) && ["verb"];
};

const namesTheAgentsWork = (token: Token): boolean =>
  isWork(token) || is(token, "you", "me", "my", "all", "this", "here", "henceforth", "later", "code");

/** "Add a rule to the linter" and 按照项目的规范 mention a rule without making one. */
const mentionedRule: Sense = ({ token, previous, before, after }) => {
  if (/^(?:as|by|on) |^这是/.test(token.text) || is(previous, "undo", "revoke")) return false;
  if (anyIs([...before, token, ...after], "save", "remember")) return false;
  // "New rule for ranked matches"
  if (token.text.startsWith("new ") && reads(after[0], "for") && !after.some(namesTheAgentsWork)) return ["ruleWord"];
  // "The about me page", "our standard plan"
  if (
    !is(token, "han") &&
    ((is(previous, "the") && !is(after[0], "be")) ||
      (is(after[0], "product", "datum", "code", "craft", "talk") && !token.text.endsWith("rule") &&
        !/ (?:is|says|you)$/.test(token.text)))
  ) return ["ruleWord"];
  const isObject = is(token, "han")
    ? is(previous, "verb") || reads(previous, "根据") || reads(before[0], "先") ||
      (before.length > 3 && after.length > 1)
    : is(previous, "prep") || hasVerb(before);
  return isObject && ["ruleWord"];
};

/** "Our firm's policy", "a blanket rule", "formatting convention:" and 固定习惯 call something a rule. */
const ownedRule: Sense = ({ token, previous, before, after }) => {
  const near = before.slice(-2);
  if (is(token, "label") || anyIs(near, "tool", "product", "code")) return false;
  const isHeading = before.length === 1 && !after.length && is(previous, "craft", "talk", "style") &&
    !is(token, "plural");
  if (anyIs(near, "craft") && !isHeading && !is(before[0], "my")) return false;
  const isObject = before.some((word) => is(word, "verb", "undo", "wh") && !is(word, "be"));
  const isOwned = anyIs(near, "my", "here") && !isObject && !is(token, "plural") &&
    !reads(token, "requirement", "要求");
  return (isHeading || isOwned || anyIs(near, "durable")) && ["label", "ruleWord"];
};

/** "Never call it fixed until you have run it" and 每次都把临时起的容器清掉 hold each time. */
const withinARoutine: Sense = ({ token, before }) =>
  token.text.startsWith("until")
    ? anyIs(before, "always", "each") && ["when"]
    : token.text === "临时" && anyIs(before, "each") && ["adverb"];

/** 默认语言 is a setting, where 默认用 is a habit. */
const defaultSetting: Sense = ({ next }) =>
  (reads(next, "的") || !is(next, "verb", "all", "not", "must", "adverb", "prep", "please", "i", "you")) && ["datum"];

/** By the tag that a word has in the tables. */
const SENSES = new Map<string, Sense[]>([
  ["henceforth", [motion, lastingResult, forLaterUse, afterAnEvent]],
  ["later", [afterAnEvent]],
  ["loosely", [purpose]],
  // 完成后叫我 asks to be told, and gives no name.
  ["address", [({ token, next }) => is(token, "han") && !next && ["verb"]]],
  // "After I stop speaking" bans nothing.
  ["cease", [({ token, previous }) => token.text === "stop" && is(previous, "i", "it", "not") && ["verb"]]],
  // 不管哪个项目 asks nothing.
  ["wh", [({ token, previous }) => is(token, "han") && is(previous, "whatever") && ["all"]]],
  // In 策划的配置表你别改 and 不要替他们改 nobody else is speaking.
  ["hearsay", [
    ({ token, previous, next }) =>
      is(token, "han") &&
      (reads(next, "的") && token.text.length > 1 && !/[说写]/.test(token.text) || reads(previous, "替", "给", "帮")) &&
      ["unknown"],
  ]],
  ["once", [withinARoutine]],
  ["unasked", [complaintOfUnasked]],
  ["always", [embeddedAlways, neverYet]],
  ["remember", [recall]],
  ["reminder", [recall]],
  ["save", [writeALog, savesAThing]],
  ["label", [mentionedRule]],
  ["ruleWord", [ownedRule]],

  // "The code you write" is all of the agent's work, but "before you write" is one moment.
  ["yourWork", [
    ({ token, previous, next }) =>
      is(previous, "when") && (token.text === "you make" && !is(next, "a") ? ["you"] : ["you", "conduct"]),
  ]],
]);

const WORD_SENSES = new Map<string, Sense>([
  ["默认", defaultSetting],
  ["预设", defaultSetting],
  ["现在开始", ({ next }) => is(next, "verb") && !is(next, "pick", "speak") && ["once"]],
  ["whenever you are ready", ({ next }) => reads(next, "for", "to") && ["each", "when", "occasion"]],
  ["whatever", ({ next }) => is(next, "you", "the") && ["when"]],
  ["next time", ({ previous, next }) => !previous && reads(next, "you") && ["later", "when"]],
  ["one-off", ({ previous, next }) => is(previous, "contrast", "not") && !!next && ["unknown"]],
  ["as of now", ({ previous }) => !!previous && ["once"]],

  // 我 mentor 说…
  ["说", ({ previous, before }) => is(previous, "unknown", "role") && is(before.at(-2), "i", "my") && ["hearsay"]],
  // "It would help if you always said..." is an order in the past tense.
  ["said", ({ before }) => is(before[0], "canYou") && before.length < 3 && ["verb", "conduct", "speak", "talk", "ed"]],
  // 要考虑兼容性 is an order, where 在考虑换框架 is undecided.
  ["考虑", ({ previous }) => is(previous, "must", "always", "all") && ["verb", "conduct"]],
  ["统一", ({ next }) => reads(next, "一下") && ["verb", "task"]],
  // TypeScript's `any`, when nothing follows for it to quantify.
  ["any", ({ previous, next }) => !!previous && (!next || is(next, "han") || next.text === "in") && ["craft"]],
  ["go", ({ previous }) => (is(previous, "manner", "han") || reads(previous, "in", "for")) && ["tool"]],
  // "I'd love it if you stopped..." is an order in the past tense.
  ["stopped", ({ previous }) => is(previous, "canYou") && ["cease", "not"]],
  // "We don't do that here" means in this project.
  ["here", ({ before }) => anyIs(before, "we") && !anyIs(before, "must", "may", "want", "aux") && ["here"]],
]);

/** Retags the words of one clause whose sense depends on their place in it. */
export function withSenses(tokens: Token[]): Token[] {
  return tokens.map((token, at) => {
    const ofWord = WORD_SENSES.get(token.text);
    if (!ofWord && !token.tags.some((tag) => SENSES.has(tag))) return token;
    const [before, after] = [tokens.slice(0, at), tokens.slice(at + 1)];
    for (const sense of ofWord ? [ofWord] : token.tags.flatMap((tag) => SENSES.get(tag) ?? [])) {
      const tags = sense({ token, previous: before.at(-1), next: after[0], before, after });
      if (tags) return { ...token, tags: is(token, "han") ? [...tags, "han"] : tags };
    }
    return token;
  });
}
