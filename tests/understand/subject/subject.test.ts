import assert from "node:assert/strict";
import { test } from "node:test";
import { relate, subjectOf, withdrawalScore } from "../../../src/understand/subject/subject.ts";
import { NEIGHBOURS, REPLACEMENTS, RESTATEMENTS, STRAY_WITHDRAWALS, WITHDRAWALS } from "./examples.ts";

const relation = (earlier: string, later: string) => relate(subjectOf(earlier), subjectOf(later));
const score = (withdrawal: string, record: string) => withdrawalScore(subjectOf(withdrawal), subjectOf(record));

function shareKey(a: string, b: string): boolean {
  return subjectOf(a).keys.some((key) => subjectOf(b).keys.includes(key));
}

test("relate() merges restatements", () => {
  assert.deepEqual(RESTATEMENTS.filter(([earlier, later]) => relation(earlier, later) !== "same"), []);
});

test("relate() lets a later choice replace an earlier one", () => {
  assert.deepEqual(REPLACEMENTS.filter(([earlier, later]) => relation(earlier, later) !== "replaces"), []);
});

test("relate() keeps rules on other subjects or under other conditions", () => {
  assert.deepEqual(NEIGHBOURS.filter(([earlier, later]) => relation(earlier, later) !== "unrelated"), []);
});

test("relate() follows a choice there and back", () => {
  assert.equal(relation("Always use npm", "From now on use pnpm"), "replaces");
  assert.equal(relation("From now on use pnpm", "以后都用 npm"), "replaces");
  assert.equal(relation("Always use npm", "以后都用 npm"), "same");
});

test("relate() does not merge texts that differ only far from their start", () => {
  const start = "always check " + Array.from({ length: 200 }, (_, i) => `part${i}`).join(" ");
  assert.equal(relation(`${start} first`, `${start} last`), "unrelated");
});

test("subjectOf() gives a common key to statements that bear on one another", () => {
  assert.deepEqual([...RESTATEMENTS, ...REPLACEMENTS, ...WITHDRAWALS].filter(([a, b]) => !shareKey(a, b)), []);
});

test("subjectOf() makes no keys of directive words", () => {
  assert.equal(shareKey("From now on always use tabs", "From now on always use pnpm"), false);
  assert.equal(shareKey("以后一律不要用分号", "以后一律不要用表情"), false);
});

test("withdrawalScore() finds the record that a withdrawal points at", () => {
  assert.deepEqual(WITHDRAWALS.filter(([withdrawal, record]) => score(withdrawal, record) === 0), []);
});

test("withdrawalScore() is 0 for other records", () => {
  assert.deepEqual(STRAY_WITHDRAWALS.filter(([withdrawal, record]) => score(withdrawal, record) > 0), []);
});

test("withdrawalScore() ranks the fuller match higher", () => {
  const withdrawal = "forget the rule about jsdoc on private functions";
  assert.ok(score(withdrawal, "no jsdoc on private functions") > score(withdrawal, "add jsdoc to every function"));
});

test("relate() reads a keyword in backticks as the subject", () => {
  assert.equal(relation("no `any` in typescript", "never use any in TypeScript"), "same");
  assert.equal(relation("no `any` in typescript", "no `else` in typescript"), "unrelated");
  assert.equal(relation("always use typescript", "no `any` in typescript"), "unrelated");
});

test("relate() keeps the dot of a quoted file name", () => {
  assert.equal(relation("never edit `.env`", "never edit .env"), "same");
  assert.equal(relation("never edit `.env`", "never edit the environment"), "unrelated");
});
