// Whether a passage says what its records say, and no more. Where it cannot tell, the answer is no.
import type { StoredRecord } from "../records/record.ts";
import { relate, subjectOf } from "../understand/subject/subject.ts";
import { isContent, type Role, type Token } from "../understand/subject/token.ts";
import { tokenize } from "../understand/subject/tokenize.ts";

/** Words that ban, turn down or limit. Moving one changes the meaning, so a record with one is copied whole. */
const TURNING = new Set<Role>(["not", "omit", "without", "instead", "gone", "unless", "only", "consent", "limit"]);
const CONDITIONS = new Set<Role>(["when", "order", "closes", "switch", "from"]);
/** These weaken or reverse a rule, but the subject tables take them for filler or for ordinary words. */
const HEDGE_WORDS = `rarely seldom hardly barely sometimes occasionally optional maybe perhaps may might can could or
  allowed fine was were false untrue wrong bad off used_to for_now this_time today anything_but other_than possible
  usually generally often mostly normally typically ideally`;
const HEDGES = new RegExp(
  `\\b(?:${
    HEDGE_WORDS.replace(/\s+/g, "|").replaceAll("_", " ")
  })\\b|n['’]t\\b|[~?？❌🚫不没沒无無非勿别別未否莫禁免或]|` +
    "暂时|这次|今天|偶尔|有时|可以|可能|也许|曾经|以前|过去|很少|通常|一般|尽量",
  "giu",
);
/** Operators, paths, flags, versions, addresses and numbers, which must survive letter for letter. */
const LITERALS = /[<>!=]=+|[<>≤≥]|(?<![\w-])--?[a-z][\w-]*|[a-z\d]+(?:[._/:@]+[a-z\d]+)+|\w*\d\w*/gi;
/** A capital that does not start a sentence. */
const PROPER_NAMES = /(?<=[\p{Ll},，\p{Script=Han}] ?)\b[A-Z]\w+/gu;
/** The only words of content that a passage may bring. Any other could be "uninstall" or "harmful". */
const JOINING =
  /^(?:users?|addition|additionally|furthermore|moreover|likewise|likes?|wants?|expects?|package|manager|用户|此外)$/;
const DIRECTIONS = /\b(?:from|to|into) (?:the )?\w+|[从到][^从到\s]{1,2}/gi;
/** Around a sentence that must keep its words, so that no condition can be hung on it. */
const [SENTENCE_START, SENTENCE_END] = ["(?<=^|[.。!！;；\\n] ?|\\band )", "(?=[,，]?$|[。!！;；]|\\.(?!\\w)|,? and )"];
const IN_STEPS = /\b(?:then|first)\b|先.+(?:再|然后)/i;

export type Flaw = "reworded" | "lost" | "added" | "turned";

export const mustKeepWords = ({ importance, content }: Pick<StoredRecord, "importance" | "content">): boolean =>
  importance === "critical" || tokenize(content).some(({ role }) => TURNING.has(role));

const matches = (text: string, pattern: RegExp): string[] =>
  text.match(pattern)?.map((match) => match.toLowerCase()) ?? [];

/** The text without a whole-word copy of `content`, give or take case, spacing and the closing mark. */
function withoutCopy(text: string, content: string, asSentence: boolean): string | undefined {
  const words = content.replace(/(?<=.)[.。!！,，;；]{1,9}$/, "");
  const pattern = words.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s*").replace(/['’]/g, "['’]");
  const [start, end] = asSentence
    ? [SENTENCE_START, SENTENCE_END]
    : [/^\w/.test(content) ? "(?<![\\w-])" : "", /\w$/.test(words) ? "(?!\\w|[-./]\\w)" : ""];
  const rest = text.replace(new RegExp(start + pattern + end, "gi"), "\n");
  return rest === text ? undefined : rest;
}

/** "From production to staging" has the same words as its reverse. */
const swapsDirection = (content: string, rest: string): boolean => {
  const directions = matches(content.replace(/from now on/i, ""), DIRECTIONS);
  return directions.some((way) => /^(from|从)/.test(way)) &&
    !directions.every((way) => rest.toLowerCase().includes(way));
};

/** Each "before" or "after" with what it applies to: the next word, or in Chinese the last. */
function sequences(tokens: Token[]): string[] {
  return tokens.flatMap(({ role, text }, i) => {
    const object = role === "order" ? tokens.slice(i + 1).find(isContent) : tokens.slice(0, i).findLast(isContent);
    return role === "order" || role === "closes" && /前|后/.test(text) ? [`${text} ${object?.text}`] : [];
  });
}

/** "Spaces in Go and tabs in Python" has every word of "tabs in Go" and "spaces in Python", but not in their places. */
function isShuffled(passage: string, contents: string[]): boolean {
  const wordsOf = (text: string): string[] => [...new Set(tokenize(text).filter(isContent).map(({ text }) => text))];
  const [said, records] = [wordsOf(passage), contents.map(wordsOf)];
  return records.some((words, index) => {
    // A word that several records share may be said once, anywhere.
    const isOwn = (word: string, own: string[]): boolean =>
      own.includes(word) && records.every((other) => other === own || !other.includes(word));
    const telling = said.filter((word) => records.some((own) => isOwn(word, own)));
    const places = words.filter((word) => isOwn(word, words)).map((word) => telling.indexOf(word)).filter((at) =>
      at >= 0
    );
    const isApart = Math.max(...places) - Math.min(...places) >= places.length;
    // A phrase may move from one end to the other, as in "in Go, use tabs", unless the record lists steps.
    const jumps = places.filter((at, i) => at < places[i - 1]).length;
    return isApart || jumps > 0 && (jumps > 1 || places.at(-1)! > places[0] || IN_STEPS.test(contents[index]));
  });
}

/** `rest` is what remains of a passage without the `copied` records. It has to state the `reworded` ones. */
function flawInRest(rest: string, reworded: string[], copied: string[]): Flaw | undefined {
  const source = reworded.join("\n");
  const clauses = rest.split(/[\n;；。！]|[.!](?:\s|$)/).filter((clause) => clause.trim());
  const [said, records] = [clauses.flatMap(tokenize), reworded.map(tokenize)];
  const own = records.flat();
  const lacks = (tokens: Token[]) => (token: Token): boolean => !tokens.some(({ text }) => text === token.text);
  const differ = (find: (text: string) => string[], from: string, within: string): boolean =>
    find(from).some((found) => !find(within).includes(found));
  const [hedges, literals] = [HEDGES, LITERALS].map((pattern) => (text: string) => matches(text, pattern));
  const isCondition = ({ role }: Token): boolean => CONDITIONS.has(role);

  if (said.some(({ role }) => TURNING.has(role)) || differ(hedges, rest, source)) return "turned";
  const essential = own.filter((token) => isContent(token) && token.role !== "weak" || isCondition(token));
  if (essential.some(lacks(said)) || differ(literals, source, rest) || differ(hedges, source, rest)) return "lost";

  const known = [...own, ...copied.flatMap(tokenize)];
  const implied = known.flatMap(({ families }) => families.flatMap(({ about }) => about));
  const isNew = (token: Token): boolean =>
    isCondition(token) ||
    isContent(token) && token.role !== "weak" && !implied.includes(token.text) && !JOINING.test(token.raw);
  const allWords = [source, ...copied].join("\n").toLowerCase();
  const adds = said.filter(isNew).some(lacks(own)) || differ(literals, rest, source) ||
    matches(rest, PROPER_NAMES).some((name) => !allWords.includes(name));
  if (adds) return "added";

  const isOverturned = (content: string): boolean => {
    const relations = clauses.map((clause) => relate(subjectOf(content), subjectOf(clause)));
    return relations.includes("replaces") && !relations.includes("same");
  };
  const reorders = records.flatMap(sequences).some((sequence) => !sequences(said).includes(sequence));
  return reorders || reworded.some((content) => isOverturned(content) || swapsDirection(content, rest))
    ? "turned"
    : undefined;
}

export function flawIn(passage: string, records: Pick<StoredRecord, "importance" | "content">[]): Flaw | undefined {
  const [copied, reworded]: string[][] = [[], []];
  let rest = passage;
  // The longest first, as one record may be part of another.
  for (const record of records.toSorted((a, b) => b.content.length - a.content.length)) {
    const isExact = mustKeepWords(record);
    const shorter = withoutCopy(rest, record.content, isExact);
    const isCopied = shorter !== undefined || withoutCopy(passage, record.content, isExact) !== undefined;
    if (!isCopied && isExact) return "reworded";
    (isCopied ? copied : reworded).push(record.content);
    rest = shorter ?? rest;
  }
  const shuffled = (): boolean => reworded.length > 0 && isShuffled(passage, [...reworded, ...copied]);
  return flawInRest(rest, reworded, copied) ?? (shuffled() ? "turned" : undefined);
}
