import { CHINESE_CUES } from "./chinese-cues.ts";
import { CHINESE_GRAMMAR } from "./chinese-grammar.ts";
import { CHINESE_TOPICS } from "./chinese-topics.ts";
import { ENGLISH_CUES } from "./english-cues.ts";
import { CONTRACTIONS, ENGLISH_GRAMMAR } from "./english-grammar.ts";
import { ENGLISH_TOPICS } from "./english-topics.ts";
import type { Table, Tag } from "./tags.ts";

/** What stands between the entries of a row. English ones have spaces within them. */
type Separator = ", " | " ";

/** A row on one line, as its lines are indented by four spaces. */
export const unwrap = (row: string): string => row.replaceAll("\n    ", " ");

/** The tags of every entry. A hook is a fresh process, so alternatives are written out only for words that occur. */
export class Lexicon {
  #tags = new Map<string, readonly Tag[]>();
  #patterns = new Map<string, [pattern: string, tags: Tag[]][]>();

  constructor(tables: Table[], separator: Separator) {
    for (const table of tables) {
      for (const key in table) {
        const [tags, row] = [key.split(" ") as Tag[], unwrap(table[key]) + separator];
        this.#add(row.split(separator), tags);
        for (let open = row.indexOf("("), end = 0; open >= 0; open = row.indexOf("(", end)) {
          const before = row.lastIndexOf(separator, open);
          end = row.indexOf(separator, open);
          this.#defer(row.slice(before < 0 ? 0 : before + separator.length, end), tags, separator);
        }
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

  #defer(pattern: string, tags: Tag[], separator: Separator): void {
    const head = separator === " " ? pattern[0] : pattern.split(" ", 1)[0];
    if (head.includes("(")) {
      for (const choice of expandOnce(pattern)) this.#defer(choice, tags, separator);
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
  return english ??= new Lexicon([ENGLISH_CUES, ENGLISH_GRAMMAR, ENGLISH_TOPICS], ", ");
}

export function chineseLexicon(): Lexicon {
  return chinese ??= new Lexicon([CHINESE_CUES, CHINESE_GRAMMAR, CHINESE_TOPICS], " ");
}

/** The words that a contraction stands for. */
export function spelledOut(word: string): string[] | undefined {
  return Object.hasOwn(CONTRACTIONS, word) ? CONTRACTIONS[word].split(" ") : undefined;
}
