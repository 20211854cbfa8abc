// The statements of a Markdown document. Unlike a profile, it is prose as much as a list.
import { byteLength } from "../platform/text.ts";
import { markdownItems } from "../store/markdown-items.ts";
import { contentsOf } from "./entries.ts";
import type { Findings } from "./importer.ts";

const SHORTEST_WRAPPED_BYTES = 50;
const FINISHED = /[.!?。！？:：]["'”’)）」*_]{0,3}$/;
const OPENS_BLOCK = /^\s*(?:[-*+•]\s|\d{1,3}(?:[.)]\s|、)|[#>|<]|```|~~~|---|===|$)/;
const BOLD = /(?<![\w`/])\*\*(?=[^\s/*])([^*`]{1,200})\*\*/g;
/** A question, a bare link or include, and the line with which Claude Code starts a CLAUDE.md. */
const STATES_NOTHING = /[?？]$|^@\S+$|^(?:!?\[.{0,200}\]\(\S*\) ?)$|^This file provides guidance to /;

/**
 * Joins the lines of a wrapped sentence, as half of one can say the opposite of the whole. Rules written one to a line
 * are told apart by having no full stop to run on to.
 */
function unwrap(text: string): string {
  const lines = text.split("\n").map((line) => line.trimEnd());
  const breaks = lines.map(() => "\n");
  let endsSentence = false;
  for (let i = lines.length - 1; i >= 0; i--) {
    const finished = FINISHED.test(lines[i].slice(-4));
    const runsOn: boolean = endsSentence && !finished && byteLength(lines[i]) >= SHORTEST_WRAPPED_BYTES &&
      !OPENS_BLOCK.test(lines[i + 1]) && !/^\s*(?:[#|]|```|~~~)/.test(lines[i]);
    if (runsOn) breaks[i] = /[\u3000-\u9fff\uff00-\uffef]/.test(lines[i].slice(-1)) ? "" : " ";
    endsSentence = runsOn || finished;
  }
  return lines.map((line, i) => (i && breaks[i - 1] !== "\n" ? line.trimStart() : line) + breaks[i]).join("");
}

/** Each list item whole, and prose sentence by sentence. */
export function statementsIn(text: string, findings: Findings): string[] {
  const unwrapped = unwrap(text);
  const lines = unwrapped.split("\n");
  return markdownItems(unwrapped).flatMap((item) => {
    findings.read++;
    // An item that has lost a bullet, or gained a lead-in such as "Never:", must stay in one piece.
    const isProse = item.text.startsWith(lines[item.line - 1].trim().slice(0, 20));
    return contentsOf(item.text.replace(BOLD, "$1"), findings, isProse);
  }).filter((content) => !STATES_NOTHING.test(content));
}
