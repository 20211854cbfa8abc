import { byteLength } from "../platform/text.ts";
import { type Card, entryLine, MOST_BYTES } from "./entry.ts";

const HEADINGS = [
  "## Preferences",
  "## Observed habits (hints; the user did not state them as rules)",
  "## Reported by agents (unverified)",
];

const SHORTEST_ANNOTATION = "- [importance=low; created=0d; updated=0d] ".length;

export const wrap = (lines: string[]): string => `<dongwo-memory>\n${lines.join("\n")}\n</dongwo-memory>`;

export interface Filled {
  lines: string[];
  shown: Card[];
  /** The fixed lines alone are too long. */
  overflows: boolean;
}

/** Takes as many whole entries as fit beside the `fixed` lines, the first first, and lists them under their headings. */
export function fill(cards: Card[], fixed: string[], budget: number, now: number): Filled {
  const frame = wrap(fixed);
  let [characters, bytes] = [budget - frame.length, MOST_BYTES - byteLength(frame)];
  const overflows = characters < 0 || bytes < 0;
  const sections: string[][] = HEADINGS.map(() => []);
  const shown: Card[] = [];
  for (const card of cards) {
    if (card.text.length + SHORTEST_ANNOTATION > characters) continue;
    const kind = Math.floor(card.rank! / 3);
    const added = `${sections[kind].length ? "" : `${HEADINGS[kind]}\n`}${entryLine(card, now)}`;
    const size = byteLength(added) + 1;
    if (added.length + 1 > characters || size > bytes) continue;
    characters -= added.length + 1;
    bytes -= size;
    sections[kind].push(added);
    shown.push(card);
  }
  return { lines: sections.flat(), shown, overflows };
}
