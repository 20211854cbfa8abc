import { isHan } from "../text/fold.ts";
import { entriesFor, type Entry } from "./lexicon.ts";
import { singular, stem } from "./stem.ts";
import { isDigit } from "./token.ts";

/** A word, a phrase, an unlisted Chinese character or a punctuation mark, with the entries that it may stand for. */
export interface Piece {
  raw: string;
  entries: Entry[];
  /** It stands alone in backticks. */
  isQuoted?: boolean;
}

/** Stands for any mark that ends a clause. */
export const PAUSE = ",";

/** Follows a word that stood alone in backticks. */
const QUOTED = "`";
const NO_ENTRIES: Entry[] = [];
const PAUSES = ",;:!?.—–，；：！？。…\n";
/** Marks that belong to an identifier when more of it follows. */
const JOINERS = "-_./@&*:";

/** Cuts lower-case Simplified text into the longest listed words and phrases. */
export function piecesOf(text: string): Piece[] {
  const words = wordsOf(text);
  const pieces: Piece[] = [];
  for (let i = 0; i < words.length;) {
    if (isHan(words[i].charCodeAt(0))) cutChinese(words[i++], pieces);
    else if (words[i] === QUOTED) pieces[pieces.length - 1].isQuoted = pieces.at(-1)!.raw === words[i++ - 1];
    else i += takeEnglish(words, i, pieces);
  }
  return pieces;
}

/** Words, identifiers, runs of Chinese and pauses. */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (let at = 0; at < text.length;) {
    const code = text.charCodeAt(at);
    let end = at + 1;
    if (isHan(code)) {
      while (isHan(text.charCodeAt(end))) end++;
      words.push(text.slice(at, end));
    } else if (isLetter(code) || (code !== 32 && opensIdentifier(text, at))) {
      end = endOfWord(text, end);
      words.push(text.slice(at, end));
      if (text[at - 1] === "`" && text[end] === "`") words.push(QUOTED);
    } else if (code !== 32) {
      const mark = text[at];
      if (PAUSES.includes(mark) || (mark === "-" && text[end] === " ")) words.push(PAUSE);
      else if ("%&=、".includes(mark)) words.push(mark);
      else if (mark === "*" && text[end] !== "*" && text[at - 1] === " ") words.push(mark);
    }
    at = end;
  }
  return words;
}

/** Digits, and the letters of any script but Chinese. Emoji count too, since a rule can be about one. */
function isLetter(code: number): boolean {
  if (code < 128) return (code >= 97 && code <= 122) || isDigit(code);
  return (code >= 0xc0 && code < 0x2000 && code !== 0x1680) || (code >= 0x2600 && code < 0x27c0) ||
    (code >= 0x3040 && code < 0x3400) ||
    (code >= 0xac00 && code < 0xe000);
}

/** `.env`, `--force`, `_private`, `/api`. */
function opensIdentifier(text: string, at: number): boolean {
  if (!"._-/@".includes(text[at]) || isLetter(text.charCodeAt(at - 1)) || text[at - 1] === ".") return false;
  const endsSentence = ')`"'.includes(text[at - 1]) && isLetter(text.charCodeAt(at - 2));
  if (text[at] === "." && endsSentence) return false;
  return isLetter(text.charCodeAt(at + (text[at + 1] === text[at] ? 2 : 1)));
}

function endOfWord(text: string, from: number): number {
  let end = from;
  for (let at = from; at < text.length && at - end < 4; at++) {
    const mark = text[at];
    if (isLetter(text.charCodeAt(at)) || (at === end && "+#/".includes(mark))) end = at + 1;
    else if (!JOINERS.includes(mark) || (mark === ":" && !"/:".includes(text[at + 1]) && at > end)) break;
  }
  return end;
}

function cutChinese(run: string, pieces: Piece[]): void {
  for (let at = 0; at < run.length;) {
    let entries = NO_ENTRIES;
    let length = 0;
    for (const entry of entriesFor(run[at])) {
      if (entry.word.length < length || !run.startsWith(entry.word, at)) continue;
      entries = entry.word.length > length ? [entry] : [...entries, entry];
      length = entry.word.length;
    }
    pieces.push({ raw: length ? entries[0].word : run[at], entries });
    at += length || 1;
  }
}

/** Adds the piece that starts at `words[index]`, and returns how many words it took. */
function takeEnglish(words: string[], index: number, pieces: Piece[]): number {
  const raw = words[index];
  if (raw === PAUSE || raw.includes("-") || raw.includes("_") || raw.includes(":")) {
    if (raw === PAUSE) pieces.push({ raw, entries: NO_ENTRIES });
    else takeCompound(raw, pieces);
    return 1;
  }
  let entries = NO_ENTRIES;
  let length = 1;
  for (const entry of entriesFor(raw)) {
    if (entry.parts.length < length || !continuesAs(entry.parts, words, index)) continue;
    entries = entry.parts.length > length ? [entry] : [...entries, entry];
    length = entry.parts.length;
  }
  if (entries.length > 0 || !splitAmount(raw, pieces)) {
    pieces.push({ raw: length > 1 ? entries[0].word : raw, entries });
  }
  return length;
}

function takeCompound(raw: string, pieces: Piece[]): void {
  const joined = raw.replaceAll("-", "_").replace(":", "_");
  const one = singular(joined);
  const entries = entriesFor(joined.slice(0, joined.indexOf("_")) || joined)
    .filter((entry) => entry.word === joined || entry.word === one);
  if (entries.length > 0 || !splitAmount(raw, pieces)) pieces.push({ raw, entries });
}

/** "30s", "2-space" and "500ms" are a number and its unit. */
function splitAmount(raw: string, pieces: Piece[]): boolean {
  let end = 0;
  while (isDigit(raw.charCodeAt(end))) end++;
  if (end === 0 || end === raw.length) return false;
  const unit = raw.slice(raw[end] === "-" ? end + 1 : end);
  const entries = entriesFor("smh".includes(unit) ? "duration" : unit).filter((entry) => entry.parts.length === 1);
  if (entries.length === 0 || isDigit(unit.charCodeAt(0))) return false;
  pieces.push({ raw: raw.slice(0, end), entries: NO_ENTRIES }, { raw: unit, entries });
  return true;
}

function continuesAs(parts: string[], words: string[], index: number): boolean {
  for (let i = 1; i < parts.length; i++) {
    const word = words[index + i];
    if (word === undefined || word[0] !== parts[i][0]) return false;
    if (word !== parts[i] && (parts[i].length < 4 || stem(word) !== stem(parts[i]))) return false;
  }
  return true;
}
