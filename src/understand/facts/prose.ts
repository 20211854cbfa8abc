import { dropFences } from "../typed/wrappers.ts";

export interface Sentence {
  /** One line, without Markdown emphasis or list marks. */
  text: string;
  /** The headings and the lead-in line above it, which say whether it is a result or a plan. */
  section: string;
}

/** Results stand at the start or the end of a reply, so the middle of a huge one is not read. */
const EDGE_LENGTH = 12_000;
const MAX_LINE_LENGTH = 2_000;
const LIST_MARK = /^\s*(?:[-*+•]\s+(?:\[x\]\s+)?|\d{1,2}(?:[.)]\s+|、))/;
/** Quotes, tables, HTML, shell prompts and unticked tasks. */
const NOT_PROSE = /^\s*(?:[>|<]|\$ |[-*] \[ \])/;
const SENTENCE_END =
  /(?<=[。！？])(?![”」）])|(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|etc)\.)\s+(?![a-z]+ (?!now|is|has|replaces))/;

function withoutMarkup(line: string): string {
  return line
    .replace(/\[([^[\]]{1,120})\]\([^()\s]{1,300}\)/g, "$1")
    .split("`")
    .map((part, at) => at % 2 ? part : part.replace(/\*\*|(?<![\w*/])[*_]([^*_\s][^*_]{0,80})[*_](?![\w*])/g, "$1"))
    .join("`")
    .replace(/^[\u2190-\u2bff\ud800-\udfff\s]+\ufe0f?|[\u2600-\u27bf\ud800-\udfff]{1,4}\ufe0f?$/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

function edgesOf(text: string): string {
  if (text.length <= 2 * EDGE_LENGTH) return text;
  const tailStart = text.indexOf("\n", text.length - EDGE_LENGTH);
  return text.slice(0, text.lastIndexOf("\n", EDGE_LENGTH) + 1) + (tailStart < 0 ? "" : text.slice(tailStart));
}

/** The sentences that the agent says in its own voice, each with the section that it stands in. */
export function sentencesOf(reply: string): Sentence[] {
  const sentences: Sentence[] = [];
  const headings: string[] = [];
  let leadIn = "";
  let leadInIsUsed = false;
  for (const line of edgesOf(dropFences(reply)).split("\n")) {
    if (!line.trim() || line.length > MAX_LINE_LENGTH || NOT_PROSE.test(line) || line.includes("~~")) continue;
    const level = /^#*/.exec(line)![0].length;
    const isItem = LIST_MARK.test(line);
    if (!isItem && /^(?: {4}|\t)/.test(line)) continue;
    const text = withoutMarkup(line.slice(level).replace(LIST_MARK, ""));
    if (level > 0 || /^\*\*[^*.。]{1,40}\*\*[:：]?\s*$/.test(line)) {
      headings.length = Math.min(level || 7, 7);
      headings[headings.length - 1] = text;
      leadIn = "";
      continue;
    }
    // A lead-in covers its list, or else the one paragraph after it.
    if (!isItem && leadInIsUsed) leadIn = "";
    leadInIsUsed = true;
    const parts = text.split(SENTENCE_END).map((part) => part.trim());
    const last = parts.at(-1)!;
    const section = [...headings.filter(Boolean), leadIn].join("\n");
    for (const part of parts) if (part) sentences.push({ text: part, section });
    if (!isItem && /[:：]$/.test(last)) {
      leadIn = last;
      leadInIsUsed = false;
    }
  }
  return sentences;
}
