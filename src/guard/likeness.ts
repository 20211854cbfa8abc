// Tells whether a file is a copy of a profile. Both are reduced to their words, so that line ends, wrapping, bullets
// and case do not matter, and compared in runs of three, so that an edit costs only the words around it.
import type { Buffer } from "node:buffer";
import { encode } from "../platform/text.ts";
import { isBinary } from "./content.ts";

const RUN = 3;
/** Sizes are in bytes of words. A file that has this much of a profile, in this many lines, is a copy at any length. */
const [TELLING_SIZE, TELLING_LINES] = [80, 3];
const [MOST_OF_PROFILE, MOST_OF_FILE, NEARLY_ALL_OF_FILE] = [0.6, 0.6, 0.85];

/** The user's own words: the starter profile is all headings and comments. */
const wordingOf = (markdown: string): string => markdown.replace(/<!--[^]*?(?:-->|(?![^]))|^\ufeff?#{1,6} .*/gm, "");

/** The lower case of each byte that can be part of a word, else 0. */
const LETTERS = Uint8Array.from(
  { length: 256 },
  (_, byte) => byte > 127 ? byte : /[a-z\d]/i.test(String.fromCharCode(byte)) ? byte | 32 : 0,
);

const mix = (hash: number, next: number): number => Math.imul(hash ^ next, 0x01000193) + (hash >>> 15) >> 1;

/** Works on bytes, as it sees every file of a push. Each Han character is a word, and its punctuation is none. */
function forEachWord(bytes: Uint8Array, take: (hash: number, size: number) => void): void {
  let [hash, size] = [1, 0];
  for (let i = 0; i <= bytes.length; i++) {
    const letter = i < bytes.length ? LETTERS[bytes[i]] : 0;
    if (letter && letter < 0xe2) {
      hash = mix(hash, letter << 8);
      size++;
      continue;
    }
    if (size) take(hash, size);
    hash = 1;
    size = 0;
    if (!letter) continue;
    const punctuation = letter === 0xe2 || letter === 0xef || letter === 0xe3 && bytes[i + 1] === 0x80;
    if (!punctuation) take(mix(letter, bytes[i + 1] << 16 | bytes[i + 2] << 8), 3);
    i += 2;
  }
}

interface Run {
  line: number;
  /** Positions among the profile's words. */
  start: number;
  end: number;
}

/** For a copy, the test gives the positions of the profile's words that it holds. */
export function copyTest(original: Uint8Array): (file: Buffer) => Set<number> | undefined {
  const profile = new TextDecoder().decode(original);
  const sizes: number[] = [];
  const runs = new Map<number, Run[]>();
  // Spares most words of most files a look into the map.
  const endsRun = new Uint8Array(1 << 16);
  wordingOf(profile).split(/[\r\n]+/).forEach((text, line) => {
    const [words, first] = [[] as number[], sizes.length];
    forEachWord(encode(text), (hash, size) => (words.push(hash), sizes.push(size)));
    const length = Math.min(RUN, words.length);
    for (let end = length; length && end <= words.length; end++) {
      const key = words.slice(end - length, end).reduceRight((hash, word) => mix(hash, word));
      if (!runs.has(key)) runs.set(key, []);
      runs.get(key)!.push({ line, start: first + end - length, end: first + end });
      endsRun[words[end - 1] & 0xffff] = 1;
    }
  });
  const whole = sizes.reduce((sum, size) => sum + size, 0);
  return (file) => {
    if (!whole) return;
    // Also a profile that is not UTF-8, whose words cannot be read.
    if (file.equals(original)) return new Set(sizes.keys());
    if (isBinary(file)) return;
    const found = new Set<number>();
    let [last, beforeLast] = [0, 0];
    forEachWord(file, (hash) => {
      if (endsRun[hash & 0xffff]) {
        const pair = mix(hash, last);
        const three = mix(pair, beforeLast);
        if (runs.has(hash)) found.add(hash);
        if (runs.has(pair)) found.add(pair);
        if (runs.has(three)) found.add(three);
      }
      beforeLast = last;
      last = hash;
    });
    if (!found.size) return;
    const [covered, lines] = [new Set<number>(), new Set<number>()];
    for (const { line, start, end } of [...found].flatMap((key) => runs.get(key)!)) {
      lines.add(line);
      for (let word = start; word < end; word++) covered.add(word);
    }
    const shared = [...covered].reduce((sum, word) => sum + sizes[word], 0);
    const hasMost = shared >= whole * MOST_OF_PROFILE;
    const telling = shared >= TELLING_SIZE && lines.size >= TELLING_LINES;
    if (hasMost && (telling || shared >= TELLING_SIZE * 2)) return covered;
    if (!hasMost && (lines.size < 2 || shared < TELLING_SIZE / 2)) return;
    // One or two short rules can be in any document. They make a copy only if the file is little else.
    let own = 0;
    forEachWord(encode(wordingOf(new TextDecoder().decode(file))), (_, size) => own += size);
    return own > 0 && shared >= own * (hasMost ? MOST_OF_FILE : NEARLY_ALL_OF_FILE) ? covered : undefined;
  };
}
