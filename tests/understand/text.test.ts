import assert from "node:assert/strict";
import { test } from "node:test";
import { clausesOf } from "../../src/understand/text/clauses.ts";
import { fold } from "../../src/understand/text/fold.ts";
import { tokenize } from "../../src/understand/text/tokenize.ts";
import { misspeltCue } from "../../src/understand/text/typos.ts";
import { wordingOf } from "../../src/understand/text/wording.ts";
import type { Tag } from "../../src/understand/words/tags.ts";

const words = (line: string): string[] => tokenize(line).map((token) => token.text);
const clauses = (line: string): string[] => clausesOf(line).map((clause) => wordingOf([clause]));
const has = (line: string, tag: Tag): boolean => clausesOf(line).some((clause) => clause.tags.has(tag));

test("fold() lower-cases and simplifies without moving a character", () => {
  assert.equal(fold("以後請用 TypeScript"), "以后请用 typescript");
  assert.equal(fold("İ 😀 後").length, "İ 😀 後".length);
});

test("misspeltCue() mends one slip, and leaves real words", () => {
  assert.deepEqual(["alwasy", "allways", "remeber", "perfer", "nevr"].map(misspeltCue), [
    "always",
    "always",
    "remember",
    "prefer",
    "never",
  ]);
  for (const word of ["always", "prefers", "forgot", "newer", "wherever"]) assert.equal(misspeltCue(word), undefined);
});

test("tokenize() finds the longest phrases, in either language", () => {
  assert.deepEqual(words("From now on don't use commit messages"), ["from now on", "do not", "use", "commit messages"]);
  assert.deepEqual(words("以後註解都用 English"), ["以后", "注解", "都", "用", "english"]);
});

test("tokenize() hides cues inside idioms, quotations and names", () => {
  for (const line of ["never mind", 'title it "always on time"', "rename always_on", "set `always`"]) {
    assert.ok(!has(line, "always"), line);
  }
  assert.ok(!has("特别的级别", "not"));
});

test("clausesOf() splits at punctuation, connectives and run-on cues", () => {
  assert.deepEqual(clauses("Fix it, then rest. Use v1.2, e.g. here"), ["Fix it", "rest", "Use v1.2", "e.g. here"]);
  assert.deepEqual(clauses("fix the footer btw always use tabs"), ["fix the footer", "always use tabs"]);
  assert.deepEqual(clauses("先修分页 另外以后都用中文"), ["先修分页", "以后都用中文"]);
  assert.deepEqual(clauses("use tabs (wide, not narrow) and spaces"), ["use tabs (wide, not narrow) and spaces"]);
});

test("clausesOf() reads a cue by its place", () => {
  const senses: [line: string, tag: Tag, holds: boolean][] = [
    ["注释以后统一写中文", "henceforth", true],
    ["登录以后跳转到首页", "henceforth", false],
    ["going forward use tabs", "henceforth", true],
    ["going forward in the wizard fails", "henceforth", false],
    ["add a comment for future reference", "henceforth", false],
    ["write a hook that always runs", "always", false],
    ["the form should remember the tab", "remember", false],
    ["our firm's policy", "label", true],
    ["add a rule to the linter", "label", false],
    ["默认语言改成中文", "usually", false],
  ];
  for (const [line, tag, holds] of senses) assert.equal(has(line, tag), holds, line);
});

test("wordingOf() drops chatter, and keeps the user's characters and symbols", () => {
  assert.deepEqual(clauses("ok please remember that I use Zsh"), ["I use Zsh"]);
  assert.deepEqual(clauses("never use git add ."), ["never use git add ."]);
  assert.deepEqual(clauses("請勿使用 select *"), ["請勿使用 select *"]);
});
