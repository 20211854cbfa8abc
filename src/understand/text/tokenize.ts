import { chineseLexicon, englishLexicon, spelledOut } from "../words/lexicon.ts";
import type { Tag } from "../words/tags.ts";
import { fold } from "./fold.ts";
import { is, type Token } from "./token.ts";
import { misspeltCue } from "./typos.ts";

const LONGEST_ENGLISH_PHRASE = 8;
const LONGEST_CHINESE_WORD = 8;
const LONGEST_QUOTATION = 400;
const CLOSERS: Record<string, string> = {
  '"': '"',
  "'": "'",
  "`": "`",
  "“": "”",
  "‘": "'",
  "「": "」",
  "『": "』",
  "《": "》",
};
const ABBREVIATIONS = ["e.g", "i.e", "etc", "vs", "p.s", "eg", "dr", "mr", "ms", "mrs", "prof"];
const PIECE = /[\u3400-\u9fff]+|[.@]?[a-z\d_\u00c0-\u024f]+(?:['./-][a-z\d_]+|[+#]+|;dr)*|--?(?= )|\S/g;

/** Splits one line into tagged tokens. A quotation is one token, so the words inside it are never cues. */
export function tokenize(line: string): Token[] {
  const text = fold(line);
  const tokens: Token[] = [];
  let words: Token[] = [];
  PIECE.lastIndex = 0;
  for (let match = PIECE.exec(text); match; match = PIECE.exec(text)) {
    const { 0: piece, index: start } = match;
    if (isWord(piece)) {
      addWord(piece, start, words);
      continue;
    }
    addPhrases(words, tokens);
    words = [];
    const close = closingQuote(text, start);
    if (close > 0) {
      tokens.push(quotation(text, start, PIECE.lastIndex = close + 1));
    } else if (isHan(piece)) {
      // Chinese typed in a hurry has spaces for commas.
      if (text[start - 1] === " " && isHan(text[start - 2] ?? "")) tokens.push(mark(" ", start - 1, "pause"));
      addChinese(piece, start, tokens);
    } else {
      const tag = punctuation(text, piece, start, tokens.at(-1));
      if (tag) tokens.push(mark(piece, start, tag));
    }
  }
  addPhrases(words, tokens);
  return tokens;
}

const isHan = (piece: string): boolean => piece >= "\u3400" && piece < "\ua000";
const isWord = (piece: string): boolean => /^[.@]?[a-z\d_\u00c0-\u024f]/.test(piece);
const mark = (text: string, start: number, tag: Tag): Token => ({ text, start, end: start + text.length, tags: [tag] });

function punctuation(text: string, piece: string, start: number, previous?: Token): Tag | undefined {
  const endsWord = (text[start + piece.length] ?? " ") === " " || isHan(text[start + 1]);
  if ("。！？".includes(piece) || (endsWord && "!?".includes(piece))) return "stop";
  if (piece === ".") {
    return endsWord && text[start - 1] !== " " && !ABBREVIATIONS.includes(previous?.text ?? "") ? "stop" : undefined;
  }
  if ("，；：—…;".includes(piece) || (piece === "," && !/\d/.test(text[start + 1] ?? ""))) return "pause";
  if (piece === ":" ? endsWord : "--–".includes(piece) && text[start - 1] === " " && endsWord) return "pause";
  if ("(（)）".includes(piece)) return "bracket";
}

function closingQuote(text: string, start: number): number {
  const closer = CLOSERS[text[start]];
  if (!closer || (closer === "'" && /\w/.test(text[start - 1] ?? ""))) return -1;
  const reach = text.slice(start + 1, start + LONGEST_QUOTATION);
  const length = closer === "'" ? reach.search(/'(?![a-z])/) : reach.indexOf(closer);
  return length < 0 ? -1 : start + 1 + length;
}

function quotation(text: string, start: number, end: number): Token {
  const inside = text.slice(start + 1, end - 1);
  if (text[start] !== "`") return { text: inside, start, end, tags: ["quote"] };
  const isTool = englishLexicon().get(inside.split(" ")[0])?.includes("tool");
  return { text: inside, start, end, tags: isTool ? ["name", "tool"] : ["name", "code"] };
}

function addWord(written: string, start: number, words: Token[]): void {
  const end = start + written.length;
  const bare = written.replace("'", "");
  for (const text of spelledOut(written) ?? spelledOut(bare) ?? [misspeltCue(bare) ?? bare]) {
    words.push({ text, start, end, tags: [] });
  }
}

/** Joins a run of words into the longest phrases that the tables know. */
function addPhrases(words: Token[], tokens: Token[]): void {
  for (let first = 0; first < words.length;) {
    let token = { ...words[first], tags: englishTags(words[first].text) ?? [shapeOf(words[first].text)] };
    let next = first + 1;
    let phrase = token.text;
    for (let last = next; last < words.length && last < first + LONGEST_ENGLISH_PHRASE; last++) {
      phrase += ` ${words[last].text}`;
      const tags = englishLexicon().get(phrase) ?? (phrase.endsWith("s") ? plural(phrase) : undefined);
      if (!tags) continue;
      token = { text: phrase, start: token.start, end: words[last].end, tags };
      next = last + 1;
    }
    tokens.push(token);
    first = next;
  }
}

function englishTags(word: string): readonly Tag[] | undefined {
  const tags = englishLexicon().get(word);
  if (tags || word.length < 3) return tags;
  if (word.endsWith("s")) return plural(word);
  const ending = word.endsWith("ing") ? "ing" : word.endsWith("ed") ? "ed" : undefined;
  if (!ending) return;
  const cut = ending.length;
  return inflected(word, cut, ending, "e") ?? inflected(word, cut, ending) ?? inflected(word, cut + 1, ending) ??
    ["unknown", ending];
}

function plural(word: string): Tag[] | undefined {
  return inflected(word, 1, "plural") ??
    (word.endsWith("es") ? inflected(word, 2, "plural") ?? inflected(word, 3, "plural", "y") : undefined);
}

/** An inflected word keeps the topic of its stem, but is no cue: "stopped" and "remembers" order nothing. */
function inflected(word: string, cut: number, ending: Tag, restore = ""): Tag[] | undefined {
  const tags = englishLexicon().get(word.slice(0, -cut) + restore);
  if (!tags || (ending !== "plural" && !tags.includes("verb") && !tags.includes("symptom"))) return;
  const isTopic = tags.some((tag) => TOPICS.includes(tag));
  return isTopic ? [...tags, ending] : undefined;
}

const TOPICS: Tag[] = [
  "verb",
  "craft",
  "code",
  "talk",
  "product",
  "symptom",
  "ruleWord",
  "mySaying",
  "role",
  "tool",
  "risk",
];

function shapeOf(word: string): Tag {
  return /^\d+$/.test(word) ? "number" : /[._/]/.test(word) ? "name" : "unknown";
}

const UNSURE_ALONE: Tag[] = ["symptom", "when", "conduct", "craft", "task", "code"];

function addChinese(run: string, offset: number, tokens: Token[]): void {
  const lexicon = chineseLexicon();
  for (let at = 0; at < run.length;) {
    let length = Math.min(LONGEST_CHINESE_WORD, run.length - at);
    while (length > 1 && !lexicon.has(run.slice(at, at + length))) length--;
    const text = run.slice(at, at + length);
    const tags = lexicon.get(text);
    const start = offset + at;
    const stray = at > 0 && is(tokens.at(-1), "unknown") ? tokens.at(-1) : undefined;
    at += length;
    // A lone character that follows an unknown one is more likely the end of that word than a topic.
    if (stray && (!tags || (length === 1 && tags.some((tag) => UNSURE_ALONE.includes(tag))))) {
      stray.text += text;
      stray.end += length;
    } else {
      tokens.push({ text, start, end: start + length, tags: [...tags ?? ["unknown"], "han"] });
    }
  }
}
