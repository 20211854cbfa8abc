import assert from "node:assert/strict";
import { test } from "node:test";
import { piecesOf } from "../../../src/understand/subject/pieces.ts";
import { CONCEPTS } from "../../../src/understand/subject/vocabulary/concepts.ts";
import { GRAMMAR } from "../../../src/understand/subject/vocabulary/grammar.ts";
import { STYLES } from "../../../src/understand/subject/vocabulary/styles.ts";
import { TOOLS } from "../../../src/understand/subject/vocabulary/tools.ts";
import { fold } from "../../../src/understand/text/fold.ts";

const rowsOf = (table: string) => table.trim().split(/\n(?! )/);
const wordsOf = (table: string) => rowsOf(table).flatMap((row) => row.split(": ")[1].split(/[\s,]+/));

test("every row has one head", () => {
  for (const row of rowsOf(GRAMMAR + CONCEPTS.trimStart())) assert.match(row, /^[a-z]+: [^:]+$/);
  for (const row of rowsOf(STYLES + TOOLS.trimStart())) {
    assert.match(row, /^(voice|manner|tool|loose)\([^\s:]+\): [^:]+$/);
  }
});

test("every listed word can be found in a text", () => {
  const isFound = (word: string) => {
    const pieces = piecesOf(fold(word.replaceAll("_", " ")));
    return pieces.length === 1 && pieces[0].entries.some((entry) => entry.word === word);
  };
  const words = [GRAMMAR, CONCEPTS, STYLES, TOOLS].flatMap(wordsOf).map((word) => word.replace(/\?$/, ""));
  assert.deepEqual(words.filter((word) => !isFound(word)), []);
});

test("no word has two plain meanings outside the families", () => {
  const words = [GRAMMAR, CONCEPTS].flatMap(wordsOf).filter((word) => !word.endsWith("?"));
  const choices = new Set([STYLES, TOOLS].flatMap(wordsOf));
  assert.deepEqual(words.filter((word, index) => words.indexOf(word) !== index || choices.has(word)), []);
});
