import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { zstdCompressSync } from "node:zlib";
import { readClaudePrompts } from "../../src/import/claude.ts";
import { readCodexPrompts } from "../../src/import/codex.ts";
import { noFindings } from "../../src/import/importer.ts";
import { filesIn, FIXTURES, scenario, write } from "../support/sandbox.ts";
import { appendRows, claudeHistory, contents, rolloutRows, START, transcriptRow } from "./histories.ts";

const [PNPM, NPM] = ["Always use pnpm", "Always use npm"];
const eventsOf = (box) => filesIn(join(box.memory, "inbox"));

test("the readers select exactly the typed prompts of each captured file", async () => {
  const folder = join(FIXTURES, "history");
  const expected = JSON.parse(fs.readFileSync(join(folder, "expected-typed-prompts.json"), "utf8"));
  for (const [file, prompts] of Object.entries(expected)) {
    const [findings, typed] = [noFindings(), []];
    const read = file.startsWith("claude") ? readClaudePrompts : readCodexPrompts;
    await read([join(folder, file)], { findings, onProgress() {} }, ({ text }) => typed.push(text));
    assert.deepEqual([typed, findings.damaged, findings.problems], [prompts, 0, []], file);
  }
});

scenario("import previews, asks, keeps the original time, and adds nothing the second time", (box) => {
  const folder = claudeHistory(box, ["fix the zebra page", `${PNPM}. The okapi build is red.`]);
  const source = () => filesIn(folder).map((path) => [fs.readFileSync(path, "utf8"), fs.statSync(path).mtimeMs]);
  const before = source();
  const declined = box.run(["import", "claude"], { input: "n\n" });
  assert.match(declined.stdout, /Read 2 prompts[^]*Always use pnpm/);
  assert.equal(box.json(["import", "claude", "--dry-run"]).written, false);
  assert.match(box.run(["import", "claude", "--yes"], { env: { CLAUDECODE: "1" } }).stderr, /An agent cannot/);
  assert.deepEqual([declined.status, fs.readdirSync(box.root)], [1, []]);

  assert.equal(box.run(["import", "claude"], { input: "y\n" }).status, 0);
  const [{ content, created }] = box.json(["list"]);
  assert.deepEqual([content, Date.parse(created)], [PNPM, START + 60_000]);
  assert.deepEqual(
    box.filesHolding("zebra").concat(box.filesHolding("okapi")).filter((path) => !path.startsWith(folder)),
    [],
  );
  assert.deepEqual(source(), before);
  assert.match(box.run(["import", "claude"]).stdout, /nothing new/);
  fs.rmSync(join(folder, "history.jsonl"));
  assert.equal(box.json(["import", "claude"]).added, 0);
  assert.equal(eventsOf(box).length, 1);
});

scenario("A, B, A ends at A, and old history does not overrule what was said since", (box) => {
  claudeHistory(box, [NPM, PNPM, NPM, "Always use tabs for indentation"]);
  box.say("Always use spaces for indentation", { session: "later" });
  box.json(["import", "claude", "--yes"]);
  assert.deepEqual(contents(box), [NPM, "Always use spaces for indentation"]);
});

scenario("a sentence said hundreds of times leaves a few events, and its first and last dates", (box) => {
  claudeHistory(box, Array.from({ length: 300 }, (_, i) => ({ text: PNPM, session: `talk-${i % 7}` })));
  box.json(["import", "claude", "--yes"]);
  const [{ created, updated }] = box.json(["list"]);
  assert.deepEqual([created, updated].map(Date.parse), [START, START + 299 * 60_000]);
  assert.deepEqual([eventsOf(box).length, box.json(["import", "claude"]).added], [21, 0]);
});

scenario("a prompt that the hook captured, or a fork copied, is not evidence twice", (box) => {
  box.say(PNPM);
  const request = { text: "too long, be brief", cwd: box.root, session: "talk", at: START };
  const folder = claudeHistory(box, [request, { text: PNPM, at: Date.now() }]);
  appendRows(join(folder, "projects", "p", "a-fork.jsonl"), [transcriptRow({ ...request, session: "a-fork" })]);
  assert.equal(box.json(["import", "claude", "--yes"]).skipped.known, 1);
  assert.deepEqual([contents(box), eventsOf(box).length], [[PNPM], 2]);
});

scenario("row 7: what was forgotten stays so through a rebuild and an import, until it is said afresh", (box) => {
  claudeHistory(box, [PNPM, "Always sign release tags"]);
  box.json(["import", "claude", "--yes"]);
  box.json(["forget", "pnpm"]);
  box.json(["forget", "release tags", "--purge", "--yes"]);
  box.json(["consolidate"]);
  const again = { session: "another", at: Date.now() };
  const folder = claudeHistory(box, [{ ...again, text: PNPM }, { ...again, text: "Always sign release tags" }]);
  assert.equal(box.json(["import", "claude"]).added, 0);
  assert.deepEqual(contents(box), []);
  assert.deepEqual(box.filesHolding("release tags").filter((path) => !path.startsWith(folder)), []);
  box.say(PNPM, { session: "afresh" });
  assert.deepEqual(contents(box), [PNPM]);
});

scenario("a withdrawal is kept only when something said before it is withdrawn", (box) => {
  claudeHistory(box, ["Forget the rule about tabs", PNPM, "Forget the rule about pnpm", "Always use tabs"]);
  box.json(["import", "claude", "--yes"]);
  assert.deepEqual([contents(box), eventsOf(box).length], [["Always use tabs"], 3]);
  assert.equal(box.json(["import", "claude"]).added, 0);
});

scenario("commands, secrets and damaged rows are skipped, and a wrong clock outranks nothing said later", (box) => {
  const folder = claudeHistory(box, [
    "/review always use yarn",
    "!echo always use yarn",
    "Remember my password is hunter2secret",
  ]);
  fs.appendFileSync(join(folder, "history.jsonl"), '{"display":"Always\n[]\n{"display":"Always use yarn"}\n');
  claudeHistory(box, [{ text: NPM, at: Date.parse("2999-01-01") }]);
  assert.match(box.run(["import", "claude", "--yes"]).stdout, /Skipped 3 damaged, the first at .*history\.jsonl:4/);
  assert.deepEqual(box.filesHolding("hunter2").filter((path) => !path.startsWith(folder)), []);
  assert.deepEqual(contents(box), [NPM]);
  assert.ok(Number(/^order: (.*)/m.exec(fs.readFileSync(eventsOf(box)[0], "utf8"))[1]) < Date.now());
});

scenario("codex: compressed rollouts are read, unattended ones are not, and history finds its project", (box) => {
  const folder = join(box.dir, "codex");
  const rollout = (meta, ...texts) =>
    rolloutRows({ cwd: box.root, ...meta }, texts).map((row) => JSON.stringify(row)).join("\n");
  const compressed = zstdCompressSync(rollout({ id: "a" }, PNPM));
  write(join(folder, "archived_sessions", "a.jsonl.zst"), compressed);
  write(
    join(folder, "sessions", "2026", "03", "01", "b.jsonl"),
    rollout({ id: "b", source: "exec" }, "Always use tabs"),
  );
  write(join(folder, "sessions", "c.jsonl.zst"), "not compressed");
  appendRows(join(folder, "history.jsonl"), [
    { session_id: "a", ts: START / 1000, text: PNPM },
    { session_id: "a", ts: START / 1000 + 9, text: "Always sign release tags" },
    { session_id: "gone", ts: START / 1000, text: "Always squash commits" },
  ]);
  const { skipped, problems } = box.json(["import", "codex", "--yes"], { env: { CODEX_HOME: folder } });
  assert.deepEqual([contents(box), eventsOf(box).length], [["Always sign release tags", PNPM], 2]);
  assert.deepEqual([skipped.unknown, problems.length], [1, 1]);
  assert.match(problems[0], /c\.jsonl\.zst/);
});
