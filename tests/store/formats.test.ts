import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "js-yaml";
import { formatEvent, parseEvent } from "../../src/store/event-file.ts";
import { writePromptEvent } from "../support/corpus.ts";
import { seeded } from "../support/random.ts";
import { filesIn, FIXTURES, scenario, write } from "../support/sandbox.ts";

const contents = (folder) => filesIn(folder).map((path) => [path, fs.readFileSync(path, "utf8")]);

scenario("a Python Dongwo store opens in place, unchanged", (box) => {
  fs.cpSync(join(FIXTURES, "python-inbox"), box.root, { recursive: true });
  const before = contents(join(box.memory, "inbox"));
  const known = box.known().join("\n");
  for (const kept of [/英文回答/, /pnpm/, /先给结论/, /啰嗦/, /small commits/, /先跑测试/, /TypeScript/, /代码注释/]) {
    assert.match(known, kept);
  }
  assert.doesNotMatch(known, /中文|lint|dark themes|cart/);
  assert.match(box.run(["doctor"]).stdout, /1 of the items .* left out/);
  assert.deepEqual(contents(join(box.memory, "inbox")), before);
});

scenario("a store of format 1 opens whole", (box) => {
  fs.cpSync(join(FIXTURES, "format-1", "project"), box.root, { recursive: true });
  const expected = JSON.parse(fs.readFileSync(join(FIXTURES, "format-1", "records.json"), "utf8"));
  const kept = (records) => records.map(({ explanation: _, ...record }) => record).sort((a, b) => a.id < b.id ? -1 : 1);
  assert.deepEqual(kept(box.json(["list", "--all"])), kept(expected));
  assert.equal(box.json(["config", "budget"]), 3000);
  assert.deepEqual(box.json(["consolidate"])[0].problems, []);
});

scenario("a store of a newer format is never written to", (box) => {
  box.say("Always use pnpm");
  write(join(box.memory, "format"), "2\n");
  const before = contents(box.root);
  box.say("Never use lodash");
  assert.match(box.start().notice, /upgrade/);
  for (
    const args of [["remember", "x y"], ["consolidate"], ["clear", "--yes"], ["config", "inject", "false"], ["doctor"]]
  ) {
    const { status, stdout, stderr } = box.run(args);
    assert.equal(status, 1);
    assert.match(stdout + stderr, /format 2/);
  }
  assert.deepEqual(contents(box.root), before);
});

scenario("events sort by instant, and a new one comes last even after a wrong clock", (box) => {
  const inbox = join(box.memory, "inbox");
  writePromptEvent(inbox, { text: "Always use npm", at: "2026-05-01T20:00:00+08:00" });
  writePromptEvent(inbox, { text: "以后都用 pnpm", at: "2026-05-01T09:00:00-05:00" });
  assert.match(box.known().join("|"), /^[^|]*pnpm$/);
  writePromptEvent(inbox, { text: "Always use yarn", at: "2999-01-01T00:00:00Z" });
  assert.match(box.start().block, /created=future; updated=future\] Always use yarn/);
  box.say("Always use npm");
  assert.deepEqual(box.known(), ["Always use npm"]);
});

const PIECES = [
  "---",
  "<!-- DONGWO_PROMPT_END -->",
  "<!-- DONGWO_PROMPT_START -->",
  '"',
  "\\",
  "中文",
  "id: x",
  "#",
  "a",
];

function randomEvent(random) {
  const lines = Array.from({ length: random.below(4) }, () => ({
    content: `${random.text(PIECES, 4)}${random.pick(PIECES)}`,
    verdict: random.pick(["stated", "fact", "unsure"]),
    target: random.pick(["user", "memory"]),
    importance: "normal",
  }));
  const branches = random.pick([undefined, ['a"b', "中#文"]]);
  return {
    id: "cli-1",
    agent: "cli",
    session: "s:1",
    turn: "",
    occurredAt: "2027-01-01T00:00:00Z",
    order: 5,
    lines,
    branches,
  };
}

test("an event reads back as written, also with CRLF, and its front matter is YAML", () => {
  const random = seeded(3);
  const plain = (value) => JSON.parse(JSON.stringify(value));
  for (let i = 0; i < 300; i++) {
    const event = randomEvent(random);
    const file = formatEvent(event);
    for (const saved of [file, file.replaceAll("\n", "\r\n")]) {
      assert.deepEqual(plain(parseEvent("cli/cli-1", saved).event), plain(event));
    }
    assert.deepEqual(load(file.slice(4, file.indexOf("\n---"))).branches, event.branches);
  }
});

test("a damaged event is read soundly or refused with a cause", () => {
  const random = seeded(4);
  for (let i = 0; i < 3000; i++) {
    let event;
    try {
      ({ event } = parseEvent("cli/cli-1", random.damage(formatEvent(randomEvent(random)))));
    } catch (error) {
      assert.match(error.message, /^(it|its|a line) /);
      continue;
    }
    assert.ok(Number.isFinite(event.order) && event.lines.every(({ content }) => content && !content.includes("\n")));
  }
});
