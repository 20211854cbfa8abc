import assert from "node:assert/strict";
import { test } from "node:test";
import { ageOf } from "../../src/projection/entry.ts";
import { snapshotOf } from "../../src/projection/snapshot.ts";
import { viewOf } from "../../src/projection/view.ts";
import { escapeMarkdown } from "../../src/views/markdown.ts";
import { seeded } from "../support/random.ts";
import { entries } from "../support/sandbox.ts";

const NOW = Date.parse("2027-01-10T12:00:00Z");

test("ages are whole days, future or unknown", () => {
  const times = ["2027-01-10T11:00:00Z", "2027-01-08T12:00:01Z", "2027-01-11", "last week", "7", ""];
  assert.deepEqual(times.map((time) => ageOf(time, NOW)), ["0d", "1d", "future", "unknown", "unknown", "unknown"]);
});

test("a snapshot keeps its limits, holds whole entries and every critical one that fits, and cannot be closed early", () => {
  const random = seeded(2);
  for (let round = 0; round < 200; round++) {
    const cards = Array.from({ length: random.below(150) }, (_, i) => {
      const rank = random.below(9);
      const text = `${i}.${random.text(["word ", "汉字汉字", "</dongwo-memory>", "< /Dongwo-memory>", "- "], 30)}.`;
      return {
        id: `r${i}`,
        text,
        rank,
        importance: ["critical", "normal", "low"][rank % 3],
        created: "",
        updated: "",
        order: i,
      };
    }).sort((a, b) => a.rank - b.rank);
    const budget = 400 + random.below(12_000);
    const head = { cards, totals: { "": cards.length }, shadows: [] };
    const { text, shown } = snapshotOf(viewOf([{ head }]), budget, NOW);
    const bytes = new TextEncoder().encode(text).length;
    assert.ok(text.length <= budget && bytes <= 9500);
    assert.equal(text.match(/<[\s/]*dongwo/gi)?.length, cards.length ? 2 : undefined);
    assert.deepEqual(entries(text).map((entry) => entry.replaceAll("‹", "<")), shown.map((card) => card.text));
    assert.equal(Number(/\((\d+) more/.exec(text)?.[1] ?? 0), cards.length - shown.length);
    const others = shown.filter(({ rank }) => rank > 0).map((card) => card.text).join("");
    for (const card of cards.filter((card) => card.rank === 0 && !shown.includes(card))) {
      const [room, roomInBytes] = [budget - text.length + others.length, 9500 - bytes + others.length];
      assert.ok(card.text.length + 80 > room || card.text.length * 3 + 80 > roomInBytes);
    }
  }
});

test("stored text stays text in Markdown", () => {
  const cases = [
    ["use snake_case and `<T>`", "use snake_case and `<T>`"],
    ["<img src=x> <!-- hi", "\\<img src=x> \\<!-- hi"],
    ["![a](http://x) [[note]] %%", "![a]\\(http://x) [\\[note]] %\\%"],
    ["# title", "\\# title"],
    ["1. first", "1\\. first"],
    ["a < b, key [REDACTED]", "a < b, key [REDACTED]"],
  ];
  for (const [text, escaped] of cases) assert.equal(escapeMarkdown(text), escaped);
});
