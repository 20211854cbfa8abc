import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";
import { CLOSE, findBlock, isFrame, OPEN, withEntries } from "../../src/share/block.ts";
import { entryLine } from "../../src/share/entries.ts";
import { seeded } from "../support/random.ts";

const bytes = (text) => Buffer.from(text, "latin1");
const written = (file, entries) => Buffer.from(withEntries(file, findBlock(file), entries));
const entriesIn = (file) => findBlock(file).lines.filter((line) => !isFrame(line));

test("a new block follows the text after one blank line, with the file's line ends", () => {
  for (
    const [before, gap, end] of [["", "", "\n"], ["\xef\xbb\xbf", "", "\n"], ["a", "\n\n", "\n"], [
      "a\r\n",
      "\r\n",
      "\r\n",
    ], ["a\r\r", "", "\r"]]
  ) {
    assert.equal(written(bytes(before), []).toString("latin1"), before + gap + OPEN + end + CLOSE + end);
  }
});

test("quoted markers are not the block", () => {
  const pair = `${OPEN}\nexample\n${CLOSE}`;
  for (
    const text of [
      `\`\`\`md\n${pair}\n\`\`\`\n`,
      `~~~~\n~~~\n${pair}\n~~~~\n`,
      `1. \`\`\`\n   ${OPEN}\n   \`\`\`\n`,
      `Between \`${OPEN}\` and \`${CLOSE}\`.\n`,
      `    ${OPEN}\n`,
    ]
  ) assert.deepEqual(findBlock(bytes(text)), { range: undefined, lines: [], lineEnd: "\n" }, text);
});

test("damage is named by its line", () => {
  for (
    const [text, line] of [
      [`a\n${OPEN}\nb`, 2],
      [`${CLOSE}\n${OPEN}\n`, 1],
      [`${OPEN}\n${CLOSE}\n${OPEN}\n${CLOSE}\n`, 3],
      [`${OPEN}\n${CLOSE} mine\n`, 2],
      [`${OPEN}\n<<<<<<< HEAD\n${CLOSE}\n`, 2],
      [`${OPEN}\nmine\n\`\`\`\n${CLOSE}\n\`\`\`\n`, 1],
      ["a\n\n```\nb\n", 3],
    ]
  ) assert.match(findBlock(bytes(text)).problem, new RegExp(`\\b${line}\\b`), text);
  assert.match(findBlock(Buffer.from("# Rules", "utf16le")).problem, /UTF-8/);
});

test("whatever the file, writing keeps every other byte and can be read back", () => {
  const random = seeded(4);
  const pieces = [
    `\n${OPEN}\n`,
    `\n${CLOSE}`,
    "\n",
    "\r\n",
    "\r",
    "```",
    "~~~",
    "\xef\xbb\xbf",
    "\xff\xe9",
    " ",
    "text",
  ];
  let sound = 0;
  for (let i = 0; i < 5000; i++) {
    const file = bytes(random.text(pieces, 10));
    const block = findBlock(file);
    if (block.problem) continue;
    sound++;
    const result = written(file, ["- One", "- 二"]);
    const [from, to] = block.range ?? [file.length, file.length];
    assert.deepEqual(result.subarray(0, from), file.subarray(0, from));
    assert.deepEqual(result.subarray(result.length - file.length + to), file.subarray(to));
    assert.deepEqual(entriesIn(result), ["- One", "- 二"]);
    assert.deepEqual(written(result, ["- One", "- 二"]), result);
  }
  assert.ok(sound > 1000);
});

/** What is left of a line when code spans and escapes are taken out, as CommonMark pairs them. */
const outsideCode = (line) => line.replace(/\\[!-/:-@[-`{-~]|(`+)(?!`).*?(?<!`)\1(?!`)|`+/g, " ");

test("stored text can neither close the block nor import a file", () => {
  assert.equal(entryLine("See @docs/a.md, `@b` or a@b.org."), "- See `@docs/a.md`, `@b` or a@b.org.");
  const random = seeded(5);
  const pieces = [
    OPEN,
    CLOSE,
    "\n",
    "\u2028",
    "`",
    "```",
    "~~~",
    "\\",
    " ",
    "@",
    "@~/.ssh/id",
    "*",
    "a",
    "<b>",
    "- ",
    "1. ",
  ];
  for (let i = 0; i < 20_000; i++) {
    const line = entryLine(random.text(pieces, 7) + "x");
    assert.ok(!line.includes("<!--"), line);
    assert.doesNotMatch(outsideCode(line), /(?<![A-Za-z\d])@[\w~]/, line);
    assert.deepEqual(entriesIn(written(bytes(""), [line])), [line]);
  }
});
