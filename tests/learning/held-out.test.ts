// The sets behind references/figures.md. Nothing is tuned or fitted on them, so they guard against a change for the worse.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { FIXTURES } from "../support/sandbox.ts";
import { rateOf, readCases } from "./cases.ts";

const FLOORS = {
  learn: 0.85,
  "ignore pasted": 0.97,
  unsafe: 1,
  "update retract coexist observed": 0.8,
  fact: 0.75,
  nofact: 0.95,
};
const cases = ["prompts", "unusual-prompts", "preferences", "facts"].flatMap((name) =>
  readCases(join(FIXTURES, "cases", `held-out-${name}.jsonl`))
);

for (const [kinds, floor] of Object.entries(FLOORS)) {
  test(`held-out cases: ${kinds} at least ${floor * 100}%`, () => {
    const rate = rateOf(cases.filter(({ kind }) => kinds.split(" ").includes(kind)));
    assert.ok(rate >= floor, String(rate));
  });
}
