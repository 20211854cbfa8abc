import { lazy } from "../../platform/lazy.ts";
import type { WordClass } from "./classes.ts";
import { chinesePhrases, englishPhrases } from "./packed.ts";

export interface Word {
  /** A `pause` ends a clause and a `stop` ends a sentence. */
  is: WordClass | "pause" | "stop";
  /** `deploys`, `deployed` and `deploying` speak of an act without ordering it. */
  ending: "" | "s" | "ed" | "ing";
  han: boolean;
}

interface Phrase {
  /** For each position, the words that may stand there. */
  units: string[][];
  is: WordClass;
  inflects: boolean;
}

/** An English word or number, or any other character but a space, a hyphen or a mark of quotation or emphasis. */
const UNIT = /[a-z0-9_]+|[^ `"*“”「」-]/g;
const PHRASE_UNIT = /\w[\w|]*|\[.+?\]|[^ ]/g;
const PARTICLES = ["up", "off", "out", "down", "away"];
const PRONOUNS = ["it", "them", "one", "that", "those", "some", "more"];

/** Applied in this order, so that the tables need one wording. */
const REWORDINGS: [RegExp, string][] = [
  [/\bnothing .{1,30} (?=is off.limits)/g, "nothing "],
  [/'s (?=login|pass|token|key|gpg|ssh|acc|c[ar])/g, " my "],
  [/'/g, ""],
  [/\. /g, ";"],
  [/ - /g, ","],
  // With no comma, the negation of "don't ask me always push" would reach the second order.
  [/(\b(?:dont|do not|never|stop) (?:ask|check with|wait for)\w* me(?: to \w+)?) (?=always )/g, "$1,"],
  // CSS has a word that begins with a mark of exclamation.
  [/!important/g, "important"],
];

const isHan = (unit: string): boolean => unit >= "\u3400" && unit <= "\u9fff";

const alternativesOf = (unit: string): string[] =>
  unit[0] === "[" ? [...unit.slice(1, -1)] : unit === "|" ? [unit] : unit.split("|");

/** Looks phrases up by their first unit. Searching the table's text on demand is cheaper than indexing it at start. */
function phraseFinder(table: string): (unit: string) => Phrase[] {
  const topicsStart = table.indexOf("\t");
  const known = new Map<string, Phrase[]>();
  return (unit) => {
    let phrases = known.get(unit);
    if (phrases) return phrases;
    phrases = [];
    const isWord = unit >= "a" && unit < "{";
    for (const mark of isWord ? ",|" : isHan(unit) ? [""] : ",") {
      for (let at = table.indexOf(mark + unit); at >= 0; at = table.indexOf(mark + unit, at + 1)) {
        const next = table[at + mark.length + unit.length];
        if (isWord && next >= "a" && next <= "z") continue;
        const start = table.lastIndexOf(",", at) + 1;
        const phrase = table.slice(start, table.indexOf(",", at + 1));
        const isFirst = at <= start ||
          (isWord ? phrase.indexOf(" ") : phrase[0] === "[" ? phrase.indexOf("]") : 0) > at - start;
        if (!isFirst) continue;
        const rowEnd = table.indexOf("\n", at) + 1;
        const is = table.slice(rowEnd, table.indexOf("\n", rowEnd)) as WordClass;
        const units = phrase.match(PHRASE_UNIT)?.map(alternativesOf);
        if (units?.[0].includes(unit)) phrases.push({ units, is, inflects: at > topicsStart });
      }
    }
    if (known.size > 20_000) known.clear();
    known.set(unit, phrases);
    return phrases;
  };
}

const english = lazy(() => phraseFinder(englishPhrases()));
const chinese = lazy(() => phraseFinder(chinesePhrases()));

function endingOf(unit: string): Word["ending"] {
  if (unit.length < 3) return "";
  return unit.endsWith("s") ? "s" : unit.endsWith("ed") ? "ed" : unit.endsWith("ing") ? "ing" : "";
}

/** The words that an inflected one may come from: `dropping` from `drop`, `merged` from `merge`. */
function stemsOf(unit: string): string[] {
  const ending = endingOf(unit);
  if (!ending) return [];
  const stem = unit.slice(0, -ending.length);
  if (ending === "s") return stem.endsWith("e") ? [stem, stem.slice(0, -1)] : [stem];
  return stem.at(-1) === stem.at(-2) ? [stem, stem.slice(0, -1)] : [stem, stem + "e"];
}

function longestPhrase(units: string[], at: number, hasHan: boolean): [Word, length: number] {
  const first = units[at];
  const han = isHan(first);
  const word: Word = { is: "plain", ending: "", han };
  let length = 0;
  const consider = (phrases: Phrase[]): void => {
    for (const phrase of phrases) {
      if (phrase.units.length <= length) continue;
      let ending: Word["ending"] = "";
      // A phrasal verb may hold its object: "spin one up".
      const gap = phrase.inflects && PRONOUNS.includes(units[at + 1]) && phrase.units[1]?.some((unit) =>
          PARTICLES.includes(unit)
        )
        ? 1
        : 0;
      const matches = phrase.units.every((expected, offset) => {
        const unit = units[at + offset + (offset && gap)] ?? "";
        if (expected.includes(unit)) return true;
        ending = endingOf(unit);
        return phrase.inflects && stemsOf(unit).some((stem) => expected.includes(stem));
      });
      if (!matches) continue;
      word.is = phrase.is;
      word.ending = ending;
      length = phrase.units.length + gap;
    }
  };
  if (!han && first.length <= 28) { for (const form of [first, ...stemsOf(first)]) consider(english()(form)); }
  if (han || hasHan) consider(chinese()(first));
  // "And never…" starts a new clause, which keeps its negation.
  return [word, word.is === "but" && first === "and" ? 1 : length || 1];
}

/** 想删就删, 该买就买 and 想改啥改啥 say "as you like" by repeating the verb. */
function spellOutFreeChoice(text: string): string {
  if (!text.includes("想") && !text.includes("该") && !text.includes("爱")) return text;
  return text.replace(
    /[想该爱](?:怎么)?(.{1,2})(?:就(?:怎么)?\1|(啥|什么|哪[个儿里]?|多少|谁).{0,3}?就?\1\2)/g,
    (_, verb, any) => `随便${verb}${any ? "任何" : ""}`,
  );
}

/** Reads normalised text as a series of word classes. */
export function readWords(text: string): Word[] {
  const hasHan = /[\u3400-\u9fff]/.test(text);
  // Chinese typists use a space as a comma; a full stop inside `.env` or `v1.2` ends nothing.
  const spaced = hasHan ? spellOutFreeChoice(text).replace(/([\u3400-\u9fff]) (?=[\u3400-\u9fff])/g, "$1,") : text;
  const units = REWORDINGS.reduce((text, [words, instead]) => text.replace(words, instead), spaced).match(UNIT) ?? [];
  const words: Word[] = [];
  for (let at = 0; at < units.length;) {
    const unit = units[at];
    if (",:()—–?".includes(unit)) words.push({ is: "pause", ending: "", han: false });
    else if ("!;。\n".includes(unit)) words.push({ is: "stop", ending: "", han: false });
    else {
      const [word, length] = longestPhrase(units, at, hasHan);
      if (word.is !== "light" && (word.is !== "plain" || unit !== ".")) words.push(word);
      at += length - 1;
    }
    at++;
  }
  return words;
}
