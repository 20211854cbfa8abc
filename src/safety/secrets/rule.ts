export const REDACTED = "[REDACTED]";

/** A candidate secret and the few characters around it. */
export interface Sighting {
  /** Without its quotes. */
  value: string;
  quoted: boolean;
  /** The part of the match that comes before the value, such as `password=`. */
  lead: string;
  before: string;
  /** A longer `before`, which reaches the start of a URL. */
  farBefore: string;
  after: string;
}

export interface Rule {
  name: string;
  /** Lower-case text, one of which any match contains. Without one the pattern is never compiled. */
  hints?: string[];
  /** Global. Its only capturing group, which ends the match, is the secret; with none, the whole match is. */
  pattern: RegExp;
  accepts?: (sighting: Sighting) => boolean;
}

export interface RuleGroup {
  /** A small pattern, tried on lower-case text, that spares ordinary sentences the whole group. */
  trigger: RegExp;
  rules: () => Rule[];
}

const CONTEXT_LENGTH = 48;
const URL_LENGTH = 300;
const QUOTES = "\"'`“‘「『";
const SENTENCE_PUNCTUATION = ".,;:)";

/** A quoted string, or a run of printable ASCII: Han text and full-width punctuation end a value by themselves. */
export const VALUE = String.raw`("(?:[^"\\\n]|\\.){1,400}"|'[^'\n]{1,400}'|\x60[^\x60\n]{1,400}\x60|` +
  String.raw`[“‘「『][^”’」』\n]{1,200}[”’」』]|["'\x60]?[!#-&(-_a-~]+)`;

export function applyRule({ pattern, accepts }: Rule, text: string): string {
  let output = "";
  let copied = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const matchEnd = match.index + match[0].length;
    const rawStart = matchEnd - (match[1] ?? match[0]).length;
    const quoted = QUOTES.includes(text[rawStart]);
    const start = quoted ? rawStart + 1 : rawStart;
    const end = match[1] === undefined ? matchEnd : valueEnd(text, start, matchEnd, quoted);
    const value = text.slice(start, end);
    const isSecret = value !== "" && !value.startsWith(REDACTED) && (accepts?.({
      value,
      quoted,
      lead: text.slice(match.index, rawStart),
      before: text.slice(Math.max(0, match.index - CONTEXT_LENGTH), match.index),
      farBefore: text.slice(Math.max(0, match.index - URL_LENGTH), match.index),
      after: text.slice(end, end + CONTEXT_LENGTH),
    }) ?? true);
    if (isSecret) {
      output += text.slice(copied, start) + REDACTED;
      copied = end;
    } else if (rawStart > match.index && value.length <= 400) {
      // A harmless value may hold the next label, as in `auth: password=…`.
      pattern.lastIndex = rawStart;
    }
  }
  return output + text.slice(copied);
}

function valueEnd(text: string, start: number, end: number, quoted: boolean): number {
  if (quoted && "\"'`”’」』".includes(text[end - 1])) return end - 1;
  while (end > start && SENTENCE_PUNCTUATION.includes(text[end - 1])) end--;
  return end;
}
