import assert from "node:assert/strict";
import { test } from "node:test";
import { flawIn } from "../../src/organize/wording.ts";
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
    assert.equal(flawIn(pair.join(" "), records(pair)), undefined, pair.join(" | "));
  }
});
