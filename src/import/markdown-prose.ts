// The statements of a Markdown document. Unlike a profile, it is prose as much as a list.

import { markdownItems } from "../store/markdown-items.ts";
import { contentsOf } from "./entries.ts";
import type { Findings } from "./importer.ts";

const BOLD = /(?<![\w`/])\*\*(?=[^\s/*])([^*`]{1,200})\*\*/g;
/** A question, a bare link or include, and the line with which Claude Code starts a CLAUDE.md. */
const STATES_NOTHING = /[?？]$|^@\S+$|^(?:!?\[.{0,200}\]\(\S*\) ?)$|^This file provides guidance to /;

/** Each list item whole, and prose sentence by sentence. */
export function statementsIn(text: string, findings: Findings): string[] {
  const lines = text.split("\n");
  return markdownItems(text).flatMap((item) => {
    findings.read++;
    // An item that has lost a bullet, or gained a lead-in such as "Never:", must stay in one piece.
    const isProse = item.text.startsWith(lines[item.line - 1].trim().slice(0, 20));
    return contentsOf(item.text.replace(BOLD, "$1"), findings, isProse);
  }).filter((content) => !STATES_NOTHING.test(content));
}
