/**
 * Looks words up in the vocabulary tables.
 *
 * A row is `head: synonym synonym, synonym synonym`, and may go on over indented lines. The head is a role, or a family
 * as `kind(concept,concept)`. Commas separate meanings, each named by its first word. `_` joins the words of a phrase
 * and also matches a hyphen. A final `?` marks a word that has this meaning only where its neighbours suggest so.
 * English words are listed in lower case without apostrophes, Chinese words in Simplified.
 *
 * Building a map of every word would cost a hook milliseconds, so the text itself is searched, once for each initial.
 */
import { singular, stem } from "./stem.ts";
import { type Family, isContent, isHan, isVerb, NO_FAMILIES, type Role, type Sense } from "./token.ts";
import { isTypoOf } from "./typo.ts";
import { CONCEPTS } from "./vocabulary/concepts.ts";
import { GRAMMAR } from "./vocabulary/grammar.ts";
import { STYLES } from "./vocabulary/styles.ts";
import { TOOLS } from "./vocabulary/tools.ts";

export interface Entry {
  word: string;
  /** The words of a phrase, or the one word. */
  parts: string[];
  isGuarded: boolean;
  offset: number;
  sense?: Sense;
}

const TEXT = GRAMMAR + CONCEPTS + STYLES + TOOLS;
const FAMILIES_START = GRAMMAR.length + CONCEPTS.length;
const MAX_REMEMBERED_WORDS = 8192;

const entriesByInitial = new Map<string, Entry[]>();
const entriesByWord = new Map<string, Entry[]>();
const familiesByRow = new Map<number, Family>();

/** The entries that start with a Chinese character, with two letters, or with a one-letter word. */
export function entriesAt(initial: string): Entry[] {
  let entries = entriesByInitial.get(initial);
  if (entries) return entries;
  entries = [];
  const chinese = isHan(initial.charCodeAt(0));
  const needle = chinese ? initial : " " + initial;
  for (let at = TEXT.indexOf(needle); at >= 0; at = TEXT.indexOf(needle, at + 1)) {
    const offset = chinese ? at : at + 1;
    if (TEXT[offset - 1] !== " ") continue;
    if (!chinese && initial.length === 1 && !" ,\n?_".includes(TEXT[offset + 1])) continue;
    const listed = wordAt(offset);
    const isGuarded = listed.endsWith("?");
    const word = isGuarded ? listed.slice(0, -1) : listed;
    entries.push({ word, parts: word.includes("_") ? word.split("_") : [word], isGuarded, offset, sense: undefined });
  }
  entriesByInitial.set(initial, entries);
  return entries;
}

/** The words and phrases that an English word may begin: as written, then uninflected, else with a typo mended. */
export function entriesFor(word: string): Entry[] {
  let entries = entriesByWord.get(word);
  if (entries) return entries;
  const candidates = entriesAt(word.slice(0, 2));
  entries = candidates.filter((entry) => entry.parts[0] === word);
  const one = singular(word);
  const root = stem(word);
  for (const form of one !== word ? [one] : root.length < word.length - 1 ? [root + "e", root] : []) {
    for (const entry of candidates) if (entry.parts[0] === form && inflects(entry)) entries.push(entry);
  }
  if (entries.length === 0) entries = candidates.filter((entry) => isTypoOf(one, entry.parts[0]));
  if (entriesByWord.size >= MAX_REMEMBERED_WORDS) entriesByWord.clear();
  entriesByWord.set(word, entries);
  return entries;
}

export function senseOf(entry: Entry): Sense {
  if (entry.sense) return entry.sense;
  const colon = TEXT.lastIndexOf(":", entry.offset);
  let first = Math.max(colon, TEXT.lastIndexOf(",", entry.offset)) + 1;
  while (TEXT[first] === " " || TEXT[first] === "\n") first++;
  const text = wordAt(first).replace("?", "");
  if (entry.offset < FAMILIES_START) return entry.sense = { role: headAt(colon) as Role, text, families: NO_FAMILIES };
  const rows = entriesAt(isHan(text.charCodeAt(0)) ? text[0] : text.split("_")[0].slice(0, 2))
    .filter((other) => other.word === text && other.offset >= FAMILIES_START);
  const families = rows.map((other) => familyAt(TEXT.lastIndexOf(":", other.offset)));
  return entry.sense = { role: "choice", text, families };
}

/** Keeps "noted" from being read as "not". */
function inflects(entry: Entry): boolean {
  const sense = senseOf(entry);
  return entry.word.length > 3 || isContent(sense) || isVerb(sense) || sense.role === "consent";
}

function familyAt(colon: number): Family {
  let family = familiesByRow.get(colon);
  if (family) return family;
  const [kind, concepts] = headAt(colon).slice(0, -1).split("(");
  family = { kind: kind as Family["kind"], about: concepts.split(","), opposites: undefined };
  if (family.about.at(-1) === "either") {
    family.about.pop();
    let second = TEXT.indexOf(",", colon) + 1;
    while (TEXT[second] === " " || TEXT[second] === "\n") second++;
    family.opposites = [wordAt(colon + 2), wordAt(second)];
  }
  familiesByRow.set(colon, family);
  return family;
}

function headAt(colon: number): string {
  return TEXT.slice(TEXT.lastIndexOf("\n", colon) + 1, colon);
}

function wordAt(offset: number): string {
  let end = offset;
  for (let code = TEXT.charCodeAt(end); code > 32 && code !== 44;) code = TEXT.charCodeAt(++end);
  return TEXT.slice(offset, end);
}
