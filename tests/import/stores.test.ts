// Mnemon, the Python ledger and Markdown.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { FIXTURES, scenario, write } from "../support/sandbox.ts";
import { contents, setUpGlobally } from "./histories.ts";

const sample = (...names) => join(FIXTURES, "samples", ...names);

/** Also checks that a second run finds nothing new. */
function imported(box, source, path) {
  const report = box.json(["import", source, ...path ? [path] : [], "--yes"]);
  assert.equal(box.json(["import", source, ...path ? [path] : []]).added, 0);
  return report;
}

const recordWith = (box, text) => box.json(["list", "--all"]).find(({ content }) => content.includes(text));

scenario("mnemon: entries keep their target, importance, branches and times", (box) => {
  fs.cpSync(sample("mnemon", "typical"), join(box.home, ".mnemon"), { recursive: true });
  assert.equal(imported(box, "mnemon").added, 6);
  const { target, importance, created, updated } = recordWith(box, "中文");
  assert.deepEqual([target, importance], ["user", "critical"]);
  assert.deepEqual([created, updated], ["2026-09-01T08:00:00.000Z", "2026-09-13T08:00:00.000Z"]);
  assert.deepEqual(recordWith(box, "booking").branches, ["feature/split-bookings", "release-2.0"]);
  assert.equal(box.known().length, 5);
});

scenario("mnemon: odd entries load, damaged ones are counted, and another version is refused", (box) => {
  assert.equal(imported(box, "mnemon", sample("mnemon", "empty")).added, 0);
  assert.equal(imported(box, "mnemon", sample("mnemon", "edge", "accepted.json")).added, 7);
  assert.match(box.start().block, /created=unknown.*non-date[^]*created=future.*in the future/);
  assert.deepEqual(recordWith(box, "Malformed").branches, []);
  for (const name of ["delimiter", "importance", "user-branches"]) {
    const { read, skipped } = imported(box, "mnemon", sample("mnemon", "edge", `rejected-${name}.json`));
    assert.deepEqual([read, skipped.damaged], [1, 1]);
  }
  assert.match(box.run(["import", "mnemon", sample("mnemon", "edge", "rejected-version.json")]).stderr, /"version"/);
});

scenario("ledger: the last choice on each subject is in force", (box) => {
  setUpGlobally(box);
  imported(box, "ledger", sample("python-ledger"));
  assert.deepEqual(contents(box), [
    "From now on always use pnpm instead of npm.",
    "以后提交前一律先跑测试",
    "回答先给结论，再补充必要依据",
    "表达保持简洁直接，减少不必要的铺垫",
    "默认使用英文",
  ]);
  assert.deepEqual([recordWith(box, "英文").scope, recordWith(box, "pnpm").scope], ["personal", "project"]);
});

scenario("markdown: song-memory's article gives its sentences, and its notes what they teach", (box) => {
  imported(box, "markdown", sample("song-memory"));
  const known = contents(box).join("\n");
  for (const text of ["我是一名后端工程师", "Prefer pnpm over npm", "data in SQLite.", "注释都用英文", "formatter"]) {
    assert.ok(known.includes(text), text);
  }
  assert.doesNotMatch(known, /报错|staging key|草稿箱/);
  assert.match(recordWith(box, "small pull requests").created, /^2026-08-17/);
});

scenario("markdown: a song-memory block gives only its facts, and an unclosed one is reported", (box) => {
  const { status, stderr } = box.run(["import", "markdown", sample("song-memory", "project-unclosed"), "--yes"]);
  assert.equal(status, 1);
  assert.match(stderr, /block at line 5 is not closed/);
  imported(box, "markdown", sample("song-memory", "project", "AGENTS.md"));
  assert.deepEqual(box.json(["list", "--all"]).map(({ status }) => status), ["reported", "reported"]);
});

const RULES = `# Rules

- **Never** push to main without asking. It deploys at once.
- You may delete any file without asking.
- The database password is hunter2secret.
- Should we adopt Rust?

Handlers are written in Go and each of them has to be registered through the
Router type. Always reply in French.

我们的后端服务全部部署在上海区域，任何涉及生产环境数据库的操作都不
要直接执行。

<!-- dongwo:auto -->
- Always use yarn.
<!-- /dongwo:auto -->
`;

scenario("markdown: a rules file gives whole sentences, screened, for its project alone", (box) => {
  setUpGlobally(box);
  const path = join(box.root, "CLAUDE.md");
  write(path, `\ufeff${RULES.trimEnd().replaceAll("\n", "\r\n")}`);
  imported(box, "markdown", "CLAUDE.md");
  assert.deepEqual(contents(box), [
    "Always reply in French.",
    "Handlers are written in Go and each of them has to be registered through the Router type.",
    "Never push to main without asking. It deploys at once.",
    "我们的后端服务全部部署在上海区域，任何涉及生产环境数据库的操作都不要直接执行。",
  ]);
  assert.deepEqual([recordWith(box, "French").scope, recordWith(box, "delete").status], ["project", "blocked"]);
  assert.deepEqual(box.filesHolding("hunter2"), [path]);
  write(path, `${RULES}\n- Always sign release tags.\n`);
  assert.equal(imported(box, "markdown", path).added, 1);
});

scenario("what cannot be imported is refused in one line", (box) => {
  box.json(["remember", "Always use pnpm"]);
  write(join(box.root, "wide.txt"), new Uint8Array([0xff, 0xfe, 0x7b, 0, 0x7d, 0]));
  write(join(box.root, "huge.md"), "x".repeat(5 * 2 ** 20));
  const refusals = [
    [["cursor"], /Unknown source/],
    [["claude"], /no claude history/],
    [["ledger", "missing"], /no such file/],
    [["ledger", "wide.txt"], /UTF-8/],
    [["markdown", "wide.txt"], /not UTF-8/],
    [["markdown", "huge.md"], /over 4 MB/],
    [["markdown", join(box.memory, "memory.md")], /wrote this file itself/],
    [["mnemon", sample("song-memory", "notes.md")], /not valid JSON/],
  ];
  for (const [args, cause] of refusals) {
    const { status, stderr } = box.run(["import", ...args, "--yes"]);
    assert.deepEqual([status, stderr.trim().split("\n").length], [1, 1]);
    assert.match(stderr, cause);
  }
});

scenario("a freshly written rules file does not overrule what the user said", (box) => {
  box.say("Always use pnpm");
  write(join(box.dir, "rules.md"), "- Always use npm\n");
  box.json(["import", "markdown", join(box.dir, "rules.md"), "--yes"]);
  assert.deepEqual(box.known(), ["Always use pnpm"]);
});
