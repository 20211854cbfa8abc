import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "js-yaml";
import { parse } from "jsonc-parser";
import { AGENTS } from "../../src/setup/agents.ts";
import { hookSettings } from "../../src/setup/edit/hook-settings.ts";
import { lineBlock } from "../../src/setup/edit/line-block.ts";
import { pluginList } from "../../src/setup/edit/plugin-list.ts";
import { seeded } from "../support/random.ts";

const FORMATS = AGENTS.flatMap(({ format }) => format ?? []);
const editorFor = (format, runtime = "bun") => hookSettings(format, (event) => `${runtime} /p/dongwo.ts hook ${event}`);
const valueOf = (text) => JSON.parse(JSON.stringify(parse(text.replace(/^\ufeff/, "")) ?? {}));

function assertInverts(editor, original) {
  const added = editor.add(original);
  assert.ok(editor.holds(added) && !editor.holds(original));
  assert.equal(editor.add(added), added);
  assert.equal(editor.remove(added, editor.traits(original)), original);
  return added;
}

/** Settings with any white space, and comments where they are allowed. */
function randomSettings(random, { events, entry, allowsComments }) {
  const newline = random.pick(["\n", "\r\n"]);
  const comments = allowsComments ? [` // a, } b${newline}`, "/* ], */"] : [];
  const gap = () => random.text(["", " ", "\t", newline, `${newline}  `, ...comments], 2);
  const some = (pairs) => Object.fromEntries(pairs.filter(() => random.below(2)));
  const list = () => Array.from({ length: random.below(3) }, (_, i) => entry(`echo "${i}" // 你好`));
  const spell = (value) => {
    if (typeof value !== "object") return JSON.stringify(value);
    const isList = Array.isArray(value);
    const items = Object.entries(value).map(([key, item]) =>
      `${gap()}${isList ? "" : `"${key}":`}${spell(item)}${gap()}`
    );
    return isList ? `[${items.join() || gap()}]` : `{${items.join() || gap()}}`;
  };
  const hooks = some([...events, "Other"].map((event) => [event, list()]));
  const settings = some([["env", { A: "$&" }], ["version", 1], ["hooks", hooks], ["permissions", { allow: [] }]]);
  return random.pick(["", "\ufeff"]) + gap() + spell(settings) + gap();
}

test("adding hooks to any settings keeps the rest, and removing them restores every byte", () => {
  const random = seeded(20);
  for (let i = 0; i < 600; i++) {
    const format = random.pick(FORMATS);
    const original = randomSettings(random, format);
    const added = assertInverts(editorFor(format), original);
    const expected = { ...format.required, hooks: {}, ...valueOf(original) };
    for (const event of format.events) {
      (expected.hooks[event] ??= []).push(format.entry(`bun /p/dongwo.ts hook ${event}`, event));
    }
    assert.deepEqual(valueOf(added), expected);
    const upgraded = editorFor(format, "deno").add(added);
    assert.equal(upgraded, added.replaceAll("bun /p", "deno /p"));
  }
});

test("a blank file counts as empty settings", () => {
  for (const format of FORMATS) {
    for (const blank of ["", "\n", "\r\n", "\ufeff"]) assertInverts(editorFor(format), blank);
  }
});

test("new entries follow the file's tabs and line ends", () => {
  const added = editorFor(FORMATS[0]).add('{\r\n\t"env": {}\r\n}\r\n');
  assert.ok(added.startsWith('{\r\n\t"env": {},\r\n\t"hooks": {\r\n\t\t"SessionStart": [\r\n\t\t\t{\r\n'));
  assert.doesNotMatch(added, /[^\r]\n|\n\t* /);
});

test("what the user added since stays, in our group too, and a repeated entry of ours goes", () => {
  const [editor, theirs] = [editorFor(FORMATS[0]), { type: "command", command: "lint" }];
  const settings = JSON.parse(editor.add(""));
  settings.hooks.Stop[0].hooks.push(theirs);
  settings.hooks.SessionStart.push({ hooks: [theirs] }, settings.hooks.SessionStart[0]);
  const text = JSON.stringify(settings, null, 2);
  assert.equal(JSON.parse(editor.add(text)).hooks.SessionStart.length, 2);
  const left = [{ hooks: [theirs] }];
  assert.deepEqual(JSON.parse(editor.remove(text, [])), { hooks: { SessionStart: left, Stop: left } });
});

test("damaged settings are refused in one line, or stay valid", () => {
  const [random, editor] = [seeded(21), editorFor(FORMATS[0])];
  for (let i = 0; i < 1000; i++) {
    const text = random.damage(randomSettings(random, FORMATS[0]));
    let added;
    try {
      added = editor.add(text);
    } catch (error) {
      assert.match(error.message, /^(line \d+ is not valid JSON \(.*\)|.* is not an? (JSON )?(object|list))$/);
      continue;
    }
    assert.ok(JSON.parse(added.replace(/^\ufeff/, "")).hooks.Stop.length, text);
  }
});

test("a block of lines goes in and out of any text", () => {
  const [random, editor] = [seeded(22), lineBlock(["/myprofile.md"])];
  for (let i = 0; i < 300; i++) {
    const original = random.pick(["", "\ufeff"]) + random.text(["dist", "\n", "\r\n", "# 注释", " "], 6);
    assert.ok(assertInverts(editor, original).split(/\r?\n/).includes("/myprofile.md"));
  }
  assert.equal(editor.remove(editor.add("a") + "b\n", editor.traits("a")), "a\nb\n");
  assert.throws(() => editor.add("# Dongwo: begin\ndist\n"), /"# Dongwo: end" is missing/);
});

test("dsh's patch list stays a list", () => {
  const editor = pluginList('/home/a "b"/.dsh/dongwo.mjs');
  for (const original of ["", "# mine\n[]\n", "- id: a\n  disabled: true", "---\r\n- id: a\r\n"]) {
    const row = { insert: [{ id: "dongwo", name: '/home/a "b"/.dsh/dongwo.mjs' }] };
    assert.deepEqual(load(assertInverts(editor, original)).at(-1), row);
  }
  assertInverts(editor, "- id: a\n  disabled: !!js process.env.A\n");
  for (const text of ["key: value\n", "[{id: a}]\n", "- [\n"]) assert.throws(() => editor.add(text), /not a YAML list/);
});
