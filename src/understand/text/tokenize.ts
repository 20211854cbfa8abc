import { englishLexicon } from "../words/lexicon.ts";
import type { Tag } from "../words/tags.ts";
import { addChinese } from "./chinese-words.ts";
import { addPhrases, addWord } from "./english-words.ts";
import { fold, isHan } from "./fold.ts";
import { withRecordRequests } from "./record-request.ts";
import { mark, type Token } from "./token.ts";

const LONGEST_QUOTATION = 400;
const OPENERS = "\"'`“‘「『《";
const CLOSERS = "\"'`”'」』》";
const ABBREVIATIONS = ["e.g", "i.e", "etc", "vs", "p.s", "eg", "dr", "mr", "ms", "mrs", "prof"];

/** A run of Chinese, a word or name, a dash, or any other single character. */
const PIECE = /([\u3400-\u9fff]+)|((?:[.@]|(?<= )!)?[a-z\d_\u00c0-\u024f]+(?:['./-][a-z\d_]+|[+#]+|;dr)*)|--?(?= )|\S/g;

/** Splits one line into tagged tokens. A quotation is one token, so the words inside it are never cues. */
export function tokenize(line: string): Token[] {
  const text = fold(line);
  const tokens: Token[] = [];
  let words: Token[] = [];
  PIECE.lastIndex = 0;
  for (let match = PIECE.exec(text); match; match = PIECE.exec(text)) {
    const { 0: piece, 1: chinese, 2: word, index: start } = match;
    if (word) {
      addWord(word, start, words);
      continue;
    }
    addPhrases(words, tokens);
    words = [];
    const close = closingQuote(text, start);
    if (close > 0) {
      PIECE.lastIndex = close + 1;
      tokens.push(quotation(text, start, close + 1));
    } else if (chinese) {
      // Chinese typed in a hurry has spaces for commas.
      if (text[start - 1] === " " && isHan(text.charCodeAt(start - 2))) tokens.push(mark(" ", start - 1, "pause"));
      addChinese(chinese, start, tokens);
    } else {
      const tag = punctuation(text, piece, start, tokens.at(-1));
      if (tag) tokens.push(mark(piece, start, tag));
    }
  }
  addPhrases(words, tokens);
  return withRecordRequests(tokens, text, wordsIn);
}

function wordsIn({ text, start }: Token): Token[] {
  return tokenize(text.slice(1, -1)).map((word) => ({
    ...word,
    start: start + 1 + word.start,
    end: start + 1 + word.end,
  }));
}

/** Marks inside names and commands, as in 1,000, a::b and `git add .`, are no punctuation. */
function punctuation(text: string, piece: string, start: number, previous?: Token): Tag | undefined {
  const after = text[start + piece.length] ?? " ";
  const endsWord = after === " " || isHan(after.charCodeAt(0));
  const standsApart = text[start - 1] === " ";
  if ("。！？".includes(piece)) return "stop";
  if ("，；：—…;".includes(piece)) return "pause";
  if ("()（）".includes(piece)) return "bracket";
  if (piece === ",") return after >= "0" && after <= "9" ? undefined : "pause";
  if (!endsWord) return;
  if (piece === ".") return standsApart || ABBREVIATIONS.includes(previous?.text ?? "") ? undefined : "stop";
  if ("!?".includes(piece)) return "stop";
  return piece === ":" || (standsApart && "--–".includes(piece)) ? "pause" : undefined;
}

function closingQuote(text: string, start: number): number {
  const closer = CLOSERS[OPENERS.indexOf(text[start])];
  if (!closer || (closer === "'" && /\w/.test(text[start - 1] ?? ""))) return -1;
  const reach = text.slice(start + 1, start + LONGEST_QUOTATION);
  const length = closer === "'" ? reach.search(/'(?![a-z])/) : reach.indexOf(closer);
  return length < 0 ? -1 : start + 1 + length;
}

function quotation(text: string, start: number, end: number): Token {
  const inside = text.slice(start + 1, end - 1);
  // The marks stay in the text, so that a quoted word never reads as the word itself.
  const token = { text: text.slice(start, end), start, end };
  if (text[start] !== "`") return { ...token, tags: ["quote"] };
  const isTool = englishLexicon().get(inside.split(" ")[0])?.includes("tool");
  return { ...token, tags: ["name", isTool ? "tool" : "code"] };
}
