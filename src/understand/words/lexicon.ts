import { CHINESE_CUES } from "./chinese-cues.ts";
import { CHINESE_GRAMMAR } from "./chinese-grammar.ts";
import { CHINESE_TOPICS } from "./chinese-topics.ts";
import { ENGLISH_CUES } from "./english-cues.ts";
import { CONTRACTIONS, ENGLISH_GRAMMAR } from "./english-grammar.ts";
import { ENGLISH_TOPICS } from "./english-topics.ts";
import type { Table, Tag } from "./tags.ts";

export type Lexicon = Map<string, readonly Tag[]>;

// Each is built on first use, so a prompt pays only for its own language.
let english: Lexicon | undefined;
let chinese: Lexicon | undefined;
let contractions: Map<string, string[]> | undefined;

export function englishLexicon(): Lexicon {
  return english ??= compile([ENGLISH_CUES, ENGLISH_GRAMMAR, ENGLISH_TOPICS], ",");
}

export function chineseLexicon(): Lexicon {
  return chinese ??= compile([CHINESE_CUES, CHINESE_GRAMMAR, CHINESE_TOPICS], " ");
}

/** The words that a contraction stands for. */
export function spelledOut(word: string): string[] | undefined {
  contractions ??= new Map(
    CONTRACTIONS.split(",").map((pair) => {
      const [short, long] = pair.trim().split("=");
      return [short, long.split(" ")];
    }),
  );
  return contractions.get(word);
}

function compile(tables: Table[], separator: string): Lexicon {
  const lexicon: Lexicon = new Map();
  for (const table of tables) {
    for (const key in table) {
      const tags = key.split(" ") as Tag[];
      for (const entry of entriesOf(table[key], separator)) {
        const known = lexicon.get(entry);
        lexicon.set(entry, known ? known.concat(tags) : tags);
      }
    }
  }
  return lexicon;
}

/** The entries of one row of a table, with their alternatives written out. */
export function entriesOf(row: string, separator: string): string[] {
  const entries: string[] = [];
  for (const written of row.split(separator)) {
    if (written) expand(written.trim(), entries);
  }
  return entries;
}

function expand(entry: string, into: string[]): void {
  const open = entry.indexOf("(");
  if (open < 0) return void into.push(entry);
  const close = entry.indexOf(")", open);
  const head = entry.slice(0, open);
  const tail = entry.slice(close + 1);
  for (const choice of entry.slice(open + 1, close).split("|")) expand(head + choice + tail, into);
}
