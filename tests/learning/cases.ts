// Cases are JSON lines. `turns` are prompts, each from a conversation of its own, or `replies` are an agent's final
// messages. Afterwards each `expect` pattern must match an injected entry and no `reject` may; with neither, none is due.
import fs from "node:fs";
import { fold, startMemory } from "../../src/records/fold.ts";
import { isInjectable } from "../../src/records/record.ts";
import { extract } from "../../src/understand/extract.ts";
import { extractFacts } from "../../src/understand/facts/extract.ts";

export const readCases = (path) =>
  fs.readFileSync(path, "utf8").split("\n").filter(Boolean).map((line) => JSON.parse(line));

export const matchesAny = (patterns, text) => patterns.some((pattern) => new RegExp(pattern, "iu").test(text));

export function injectedAfter({ turns = [], replies = [] }) {
  const events = [...turns.map(extract), ...replies.map(extractFacts)].map((lines, i) => ({
    path: `cli/e${i}`,
    event: { id: `e${i}`, agent: "cli", session: `s${i}`, turn: "", occurredAt: "", order: i + 1, lines },
  }));
  return fold(startMemory({ items: [] }), events).records.filter(isInjectable).map(({ content }) => content);
}

export function holds({ expect, reject }, entries) {
  if (!expect.length && !reject.length) return entries.length === 0;
  return expect.every((pattern) => entries.some((entry) => matchesAny([pattern], entry))) &&
    !entries.some((entry) => matchesAny(reject, entry));
}

/** The share of cases that hold. */
export const rateOf = (cases) => cases.filter((one) => holds(one, injectedAfter(one))).length / cases.length;
