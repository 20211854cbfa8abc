import { CHINESE_CUES } from "./chinese-cues.ts";
import { CHINESE_GRAMMAR } from "./chinese-grammar.ts";
import { CHINESE_TOPICS } from "./chinese-topics.ts";
import { ENGLISH_CUES } from "./english-cues.ts";
import { CONTRACTIONS, ENGLISH_GRAMMAR } from "./english-grammar.ts";
import { ENGLISH_TOPICS } from "./english-topics.ts";
import type { Table, Tag } from "./tags.ts";

/** How the entries of a language's tables are written. */
interface Layout {
  separator: RegExp;
  /** Finds the entries that have alternatives. */
  pattern: RegExp;
  /** The first word of an entry, or its first character. */
  head(entry: string): string;
}

export const ENGLISH: Layout = {
  separator: /,\s+/,
  pattern: /[^\s,(][^,(]*\([^,]*|\([^,]*/g,
  head: (entry) => entry.split(" ", 1)[0],
};
export const CHINESE: Layout = { separator: /\s+/, pattern: /[^\s(]*\(\S*/g, head: (entry) => entry[0] };

/** The tags of every entry. A hook is a fresh process, so alternatives are written out only for words that occur. */
export class Lexicon {
  #tags = new Map<string, readonly Tag[]>();
  #patterns = new Map<string, [pattern: string, tags: Tag[]][]>();

  constructor(tables: Table[], layout: Layout) {
    for (const table of tables) {
      for (const key in table) {
        const tags = key.split(" ") as Tag[];
        this.#add(table[key].split(layout.separator), tags);
        if (!table[key].includes("(")) continue;
        for (const pattern of table[key].match(layout.pattern)!) this.#defer(pattern, tags, layout);
      }
    }
  }

  /** Call with the first word, or character, of an entry before asking for the entry. */
  expect(head: string): void {
    const patterns = this.#patterns.get(head);
    if (!patterns) return;
    this.#patterns.delete(head);
    for (const [pattern, tags] of patterns) this.#add(expand(pattern), tags);
  }

  get(entry: string): readonly Tag[] | undefined {
    return this.#tags.get(entry);
  }

  #add(entries: string[], tags: Tag[]): void {
    const all = this.#tags;
    for (let i = 0; i < entries.length; i++) {
      const known = all.get(entries[i]);
      all.set(entries[i], known ? known.concat(tags) : tags);
    }
  }

  #defer(pattern: string, tags: Tag[], layout: Layout): void {
    const head = layout.head(pattern);
    if (head.includes("(")) {
      for (const choice of expandOnce(pattern)) this.#defer(choice, tags, layout);
    } else if (!this.#patterns.get(head)?.push([pattern, tags])) {
      this.#patterns.set(head, [[pattern, tags]]);
    }
  }
}

/** Writes out all the alternatives of an entry. */
export function expand(entry: string): string[] {
  return entry.includes("(") ? expandOnce(entry).flatMap(expand) : [entry];
}

function expandOnce(entry: string): string[] {
  const [open, close] = [entry.indexOf("("), entry.indexOf(")")];
  return entry.slice(open + 1, close).split("|").map((choice) =>
    entry.slice(0, open) + choice + entry.slice(close + 1)
  );
}

// Each is built on first use, so a prompt pays only for its own language.
let english: Lexicon | undefined;
let chinese: Lexicon | undefined;

export function englishLexicon(): Lexicon {
  return english ??= new Lexicon([ENGLISH_CUES, ENGLISH_GRAMMAR, ENGLISH_TOPICS], ENGLISH);
}

export function chineseLexicon(): Lexicon {
  return chinese ??= new Lexicon([CHINESE_CUES, CHINESE_GRAMMAR, CHINESE_TOPICS], CHINESE);
}

/** The words that a contraction stands for. */
export function spelledOut(word: string): string[] | undefined {
  return Object.hasOwn(CONTRACTIONS, word) ? CONTRACTIONS[word].split(" ") : undefined;
}
