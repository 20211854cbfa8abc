import assert from "node:assert/strict";
import { test } from "node:test";
import { flawIn } from "../../src/organize/wording.ts";
import { asSentence } from "../../src/views/article.ts";
import { seeded } from "../support/random.ts";
import { FAITHFUL, UNFAITHFUL } from "./wording-examples.ts";

const records = (contents, importance = "normal") => contents.map((content) => ({ content, importance }));

test("flawIn accepts passages that join and tidy their records", () => {
  assert.deepEqual(FAITHFUL.filter(([contents, passage]) => flawIn(passage, records(contents))), []);
});

test("flawIn refuses passages that lose, add or turn something", () => {
  assert.deepEqual(UNFAITHFUL.filter(([contents, passage]) => !flawIn(passage, records(contents))), []);
});

test("flawIn lets a critical record change only its case and closing mark", () => {
  const critical = records(["from now on always use pnpm"], "critical");
  assert.equal(flawIn("From now on always use pnpm.", critical), undefined);
  assert.equal(flawIn("Always use pnpm.", critical), "reworded");
});

test("flawIn accepts any records that are copied one after another", () => {
  const random = seeded(5);
  const all = [...FAITHFUL, ...UNFAITHFUL].flatMap(([contents, passage]) => [...contents, passage]);
  for (let round = 0; round < 500; round++) {
    const contents = [random.damage(random.pick(all)).replace(/\s+/g, " ").trim() || "...", random.pick(all)];
    assert.equal(flawIn(contents[0], records(contents.slice(0, 1))), undefined, contents[0]);
    const pair = [random.pick(all), contents[1]];
    assert.equal(flawIn(pair.map(asSentence).join(" "), records(pair)), undefined, pair.join(" | "));
  }
});

test("a passage cannot narrow a prohibition, turn an operator or a direction, or weaken a rule", () => {
  const flaw = (passage, ...contents) =>
    flawIn(passage, contents.map((content) => ({ content, importance: "normal" })));
  assert.ok(flaw("Never push to main on Fridays. Run the linter.", "Never push to main", "Run the linter on Fridays"));
  assert.ok(flaw("Never push to main, usually.", "Never push to main"));
  assert.ok(flaw("Copy data to production from staging.", "Copy data from production to staging"));
  assert.ok(flaw("Use Node <= 20.", "Use Node >= 20"));
  assert.ok(flaw("Use == in JavaScript.", "Use === in JavaScript"));
  assert.ok(flaw("Usually run tests before committing.", "Always run tests before committing"));
  assert.equal(
    flaw("Never push to main. Run the linter on Fridays.", "Never push to main", "Run the linter on Fridays"),
    undefined,
  );
});
