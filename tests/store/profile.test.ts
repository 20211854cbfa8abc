import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { test } from "node:test";
import { parseProfile } from "../../src/store/profile.ts";
import { seeded } from "../support/random.ts";
import { scenario, write } from "../support/sandbox.ts";

const itemsOf = (text) => parseProfile(text).items.map(({ content }) => content);

test("list items and plain lines are records; headings, comments, code and front matter are not", () => {
  const text =
    "---\ntags: me\n---\n# Me\n\nI write Go.\n<!-- a\nnote -->\n* Use `<!-- x -->` tags\n1. 用中文回答\n2、先给结论\n" +
    "- [x] Keep it\n  short\n```\ncode\n```\n***\n• Be kind";
  assert.deepEqual(itemsOf(text), [
    "I write Go.",
    "Use `<!-- x -->` tags",
    "用中文回答",
    "先给结论",
    "Keep it short",
    "Be kind",
  ]);
});

test("an item keeps the negation of its lead-in or heading", () => {
  assert.deepEqual(
    itemsOf("Never:\n- push to main\n- use sudo\n\nBe brief\n## Don't\n- add emojis\n## Tools\n- pnpm"),
    [
      "Never: push to main",
      "Never: use sudo",
      "Be brief",
      "Don't: add emojis",
      "pnpm",
    ],
  );
});

test("an item keeps a heading that names what it holds for", () => {
  assert.deepEqual(itemsOf("## Python\n- Use 4 spaces\n## Go\n- Use tabs\n## Code style\n- Be brief"), [
    "Python: Use 4 spaces",
    "Go: Use tabs",
    "Be brief",
  ]);
});

test("with human markers, only marked items count", () => {
  const { items, unmarked } = parseProfile("- One <!-- human:2026-07-01 -->\n- Two\n");
  assert.deepEqual([items.map(({ content, date, line }) => [content, date, line]), unmarked], [[[
    "One",
    "2026-07-01",
    1,
  ]], 1]);
});

test("any text gives single-line items, whatever its line ends", () => {
  const random = seeded(8);
  const pieces = ["- ", "\n", "\n", "  ", "# ", "<!--", "-->", "```", "word ", "中文", ":", "---", "1. ", "`", "\t"];
  for (let i = 0; i < 2000; i++) {
    const text = random.text(pieces, 25);
    assert.ok(itemsOf(text).every((item) => item && !item.includes("\n")));
    assert.deepEqual(itemsOf(text.replaceAll("\n", "\r\n")), itemsOf(text));
  }
});

scenario("a BOM and CRLF change nothing, and another encoding is named while the rest works", (box) => {
  const profile = join(box.root, "myprofile.md");
  write(profile, "\ufeff- 代码注释使用英文。\r\n- Call me Captain\r\n");
  assert.deepEqual(box.known().sort(), ["Call me Captain", "代码注释使用英文。"]);
  box.say("Always use pnpm");
  for (
    const bytes of [Buffer.from([0x2d, 0x20, 0xd6, 0xd0, 0xce, 0xc4]), Buffer.from("- Call me Captain", "utf16le")]
  ) {
    write(profile, bytes);
    assert.deepEqual(box.known(), ["Always use pnpm"]);
    assert.match(box.run(["doctor"]).stdout, /myprofile\.md: it is not UTF-8/);
  }
});

scenario("a spoken clash with the profile names the line to edit, and takes effect once it is gone", (box) => {
  const profile = join(box.root, "myprofile.md");
  write(profile, "# Me\n\n- Always use npm\n");
  assert.match(box.say("From now on use pnpm").notice, /edit line 3 of myprofile\.md/);
  assert.deepEqual(box.known(), ["Always use npm"]);
  assert.match(box.run(["forget", "Always use npm"]).stderr, /line 3/);
  write(profile, "# Me\n");
  assert.match(box.known().join("|"), /^[^|]*pnpm$/);
});

test("a sentence wrapped in mid-line stays whole, and a profile past its limits is refused", () => {
  const start = "凡是会改动线上数据库结构或者删除用户数据的操作，在得到我的确认之前都不";
  assert.deepEqual(itemsOf(`${start}\n要直接执行。\n用中文回答\n先给结论`), [
    `${start}要直接执行。`,
    "用中文回答",
    "先给结论",
  ]);
  assert.throws(() => parseProfile("- item\n".repeat(1001)), /over 1000 items/);
  assert.throws(() => parseProfile("ok\n\n" + "`".repeat(250_000) + " a`"), /line 3 is over 4000/);
});

scenario("a new profile line does not undo an edit of the same words", (box) => {
  box.json(["remember", "Always use npm"]);
  box.json(["replace", "npm", "Write docs in British English"]);
  write(join(box.root, "myprofile.md"), "- Always use npm\n");
  assert.deepEqual(box.known().sort(), ["Always use npm", "Write docs in British English"]);
});
