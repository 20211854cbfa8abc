// Finds the entries that bear on a prompt: those that share terms with it which few other entries hold.
import { BaseFile, termKey } from "../cache/base.ts";
import { remove } from "../platform/files.ts";
import { rangesOf } from "../platform/ranges.ts";
import { unlessMissing } from "../platform/runtime.ts";
import { termsOf } from "../understand/subject/terms.ts";
import type { Entry } from "./entry.ts";
import { entryOf } from "./from-records.ts";
import { applies, type Part, type View } from "./view.ts";

const MOST_RECALLED = 3;
const MOST_TERMS = 64;
const MOST_CANDIDATES = 16;
/** A term in more entries than this names no subject. */
const MOST_HOLDERS = 200;
/** A match counts when about this many entries, or fewer, would share its terms by chance. */
const BY_CHANCE = 5;
/** A small memory is weighed as if it had this many entries, since every term in it looks common. */
const LEAST_SIZE = 60;
/** A match much weaker than the best one is noise. */
const SHARE_OF_BEST = 0.5;
/** A sentence tends to open with its subject. */
const OPENING_BONUS = 0.4;

interface Match {
  entry: Entry;
  /** 1 is the threshold. */
  strength: number;
}

function matchesIn({ head }: Part, base: BaseFile | undefined, terms: string[]): Match[] {
  const size = Math.max((base?.sizes.injectable ?? 0) + head.recent.length, LEAST_SIZE);
  const threshold = Math.log(size / BY_CHANCE);
  const strengths = new Map<number | Entry, number>();
  const recentTerms = head.recent.map((entry) => entry.terms).join("");
  for (const term of terms) {
    const indexed = base?.positionsOf(termKey(term)) ?? [];
    if (indexed.length > MOST_HOLDERS) continue;
    const spaced = ` ${term} `;
    const holders = [
      ...recentTerms.includes(spaced) ? head.recent.filter((entry) => entry.terms?.includes(spaced)) : [],
      ...indexed,
    ];
    const weight = Math.log(size / holders.length) / threshold;
    for (const holder of holders) strengths.set(holder, (strengths.get(holder) ?? 0) + weight);
  }
  const matchOf = (entry: Entry, strength: number): Match => {
    const opening = entry.text.slice(0, /^[ -~]{4}/.test(entry.text) ? 24 : 6).toLowerCase();
    return { entry, strength: strength + (terms.some((term) => opening.includes(term)) ? OPENING_BONUS : 0) };
  };
  return [...strengths].filter(([, strength]) => strength >= 1).sort((a, b) => b[1] - a[1]).slice(0, MOST_CANDIDATES)
    .flatMap(([holder, strength]) => {
      if (typeof holder !== "number") return [matchOf(holder, strength)];
      const entry = entryOf(base!.records.at(holder));
      return head.recent.some(({ id }) => id === entry.id) ? [] : [matchOf(entry, strength)];
    });
}

/** Seeks in the base rather than reading it, so that the cost does not grow with the memory. */
function searchPart(part: Part, terms: string[]): Match[] {
  const path = `${part.store.cache}/${part.head.base}`;

  try {
    return matchesIn(part, unlessMissing(() => new BaseFile(rangesOf(path))), terms);
  } catch {
    // Damaged. The next hook finds it missing and makes it again.
    remove(path);
    return [];
  }
}

/** A long prompt names its subject at its start or its end. */
const edgesOf = (prompt: string): string =>
  prompt.length > 900 ? `${prompt.slice(0, 600)} ${prompt.slice(-300)}` : prompt;

export function recall(view: View, prompt: string, sentLately: (entry: Entry) => boolean): Entry[] {
  const terms = termsOf(edgesOf(prompt));
  terms.splice(MOST_TERMS * 0.75, terms.length - MOST_TERMS);
  if (!terms.length) return [];
  const matches = view.parts.flatMap((part) => searchPart(part, terms)).filter(({ entry }) => applies(view, entry))
    .sort((a, b) => b.strength - a.strength);
  return matches.filter(({ entry, strength }) => strength >= matches[0].strength * SHARE_OF_BEST && !sentLately(entry))
    .slice(0, MOST_RECALLED).map(({ entry }) => entry);
}
