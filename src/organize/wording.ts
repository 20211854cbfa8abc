// Whether a passage says what its records say, and no more. Where it cannot tell, the answer is no.
import type { StoredRecord } from "../records/record.ts";
import { relate, subjectOf } from "../understand/subject/subject.ts";
import { isContent, type Role, type Token } from "../understand/subject/token.ts";
import { tokenize } from "../understand/subject/tokenize.ts";

/** Words that ban, turn down or limit. Moving one changes the meaning, so a record with one is copied whole. */
const TURNING = new Set<Role>(["not", "omit", "without", "instead", "gone", "unless", "only", "consent", "limit"]);
const CONDITIONS = new Set<Role>(["when", "order", "closes", "switch", "from"]);
/** Words that pick out one thing among several. */
const NAMING = new Set<Role>(["choice", "number", "label", "scope"]);
/** These weaken or reverse a rule, but the subject tables take them for filler or for ordinary words. */
const HEDGES =
  /\b(?:rarely|seldom|hardly|barely|sometimes|occasionally|optional\w*|maybe|perhaps|may|might|can|could|allowed|fine|used to|former\w*|previous\w*|was|were|wrong|false|untrue|bad|myth|mistake\w*|ignor\w+|disregard\w*|refus\w+|reject\w*|discourag\w+|disabl\w+|disallow\w*|forbid\w*|ban|cease\w*|resist\w*|remov\w+|delet\w+|off|obsolete|outdated|unnecessary|needless|opposite|anything but|other than|possible|convenient)\b|n['’]t\b|[~?？❌🚫]|[不没沒无無非勿别別未否莫禁免]|偶尔|有时|可以|可能|可选|也许|曾经|以前|过去|很少|忽略|关闭|取消|删|错/giu;
/** Paths, flags, versions, addresses and numbers, which must survive letter for letter. */
const LITERALS = /(?<![\w-])--?[a-z][\w-]*|[a-z\d]+(?:[._/:@]+[a-z\d]+)+|\w*\d\w*/gi;
/** A capital that does not start a sentence. */
const PROPER_NAMES = /(?<=[\p{Ll},，\p{Script=Han}] ?)\b[A-Z]\w+/gu;
const NEW_WORDS_PER_RECORD = 1;

export type Flaw = "reworded" | "lost" | "added" | "turned";

export const mustKeepWords = ({ importance, content }: Pick<StoredRecord, "importance" | "content">): boolean =>
  importance === "critical" || tokenize(content).some(({ role }) => TURNING.has(role));

const matches = (text: string, pattern: RegExp): string[] =>
  text.match(pattern)?.map((match) => match.toLowerCase()) ?? [];

/** The text without a whole-word copy of `content`, give or take case, spacing and the closing mark. */
function withoutCopy(text: string, content: string): string | undefined {
  const escaped = content.replace(/[.。!！,，;；\s]+$/, "").replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const pattern = escaped.replace(/\s+/g, "\\s*").replace(/['’]/g, "['’]");
  const [start, end] = [/^\w/.test(escaped) ? "(?<![\\w-])" : "", /\w$/.test(escaped) ? "(?!\\w|[-./]\\w)" : ""];
  const rest = text.replace(new RegExp(start + pattern + end, "gi"), "\n");
  return rest === text ? undefined : rest;
}

/** Each "before" or "after" with what it applies to: the next word, or in Chinese the last. */
function sequences(tokens: Token[]): string[] {
  return tokens.flatMap(({ role, text }, i) => {
    const object = role === "order" ? tokens.slice(i + 1).find(isContent) : tokens.slice(0, i).findLast(isContent);
    return role === "order" || role === "closes" && /前|后/.test(text) ? [`${text} ${object?.text}`] : [];
  });
}

/** "Spaces in Go and tabs in Python" has every word of "tabs in Go" and "spaces in Python". */
function isInterleaved(passage: Token[], records: Token[][]): boolean {
  const owners = passage.filter(isContent).flatMap(({ text }) => {
    const holders = records.filter((tokens) => tokens.some((token) => token.text === text));
    return holders.length === 1 ? holders : [];
  });
  return owners.filter((owner, i) => owner !== owners[i - 1]).length > new Set(owners).size;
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
  const added = said.filter((token) => isContent(token) && token.role !== "weak" && !implied.includes(token.text))
    .filter(lacks(own));
  const allWords = [source, ...copied].join("\n").toLowerCase();
  const isFoundless = (clause: string): boolean =>
    subjectOf(clause).claims.some(({ terms }) => terms.every(({ text }) => added.some((token) => token.text === text)));
  const adds = added.length > reworded.length * NEW_WORDS_PER_RECORD || added.some(({ role }) => NAMING.has(role)) ||
    said.filter(isCondition).some(lacks(own)) || differ(literals, rest, source) || clauses.some(isFoundless) ||
    matches(rest, PROPER_NAMES).some((name) => !allWords.includes(name));
  if (adds) return "added";

  const isOverturned = (content: string): boolean => {
    const relations = clauses.map((clause) => relate(subjectOf(content), subjectOf(clause)));
    return relations.includes("replaces") && !relations.includes("same");
  };
  const reorders = records.flatMap(sequences).some((sequence) => !sequences(said).includes(sequence));
  return reorders || isInterleaved(said, records) || reworded.some(isOverturned) ? "turned" : undefined;
}

export function flawIn(passage: string, records: Pick<StoredRecord, "importance" | "content">[]): Flaw | undefined {
  const [copied, reworded]: string[][] = [[], []];
  let rest = passage;
  // The longest first, as one record may be part of another.
  for (const record of records.toSorted((a, b) => b.content.length - a.content.length)) {
    const shorter = withoutCopy(rest, record.content);
    const isCopied = shorter !== undefined || withoutCopy(passage, record.content) !== undefined;
    if (!isCopied && mustKeepWords(record)) return "reworded";
    (isCopied ? copied : reworded).push(record.content);
    rest = shorter ?? rest;
  }
  return flawInRest(rest, reworded, copied);
}
