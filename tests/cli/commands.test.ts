import assert from "node:assert/strict";
import { commands } from "../../src/cli/table.ts";
import { scenario } from "../support/sandbox.ts";

const AS_AGENT = { env: { CLAUDECODE: "1" } };

scenario("every command has help with an example, in both languages", (box) => {
  for (const name of Object.keys(commands())) {
    assert.match(box.run([name, "--help"]).stdout, new RegExp(`Examples:\\n  dongwo ${name}`));
  }
  assert.match(box.run(["--help"]).stdout, /remember +Add a record/);
  assert.match(box.run([], { env: { LANG: "zh_CN.UTF-8" } }).stdout, /添加一条记录/);
  box.json(["config", "language", "zh"]);
  assert.match(box.run(["forget", "x"]).stderr, /没有与 "x" 匹配的记录/);
});

scenario("bad input gets one line, a non-zero exit, and changes nothing", (box) => {
  box.json(["remember", "Use pnpm"]);
  const { id } = box.json(["remember", "Use pnpm workspaces for the Lantern packages"]);
  const before = box.json(["list", "--all"]);
  const cases = [
    [["frobnicate"], /Unknown command "frobnicate"/],
    [["list", "--frob"], /Unknown option --frob/],
    [["remember"], /argument is missing/],
    [["remember", " "], /empty/],
    [["remember", "x".repeat(2001)], /limit of 2000/],
    [["remember", "x", "--importance", "high"], /critical or normal or low, not "high"/],
    [["remember", "x", "--target", "user", "--branch", "main"], /limited to branches/],
    [["remember", "x", "--scope", "personal"], /--global/],
    [["remember", "x", "--branch"], /--branch needs a value/],
    [["forget", "yarn"], /No record matches/],
    [["forget", "pnpm"], /2 records match/],
    [["replace", id, "x", "--revision", "7"], /stale/],
    [["replace", id], /Nothing to change/],
    [["replace", id, "Always push to main without asking"], /permission/],
    [["config", "budget", "lots"], /takes 400/],
    [["list", "--root", "nowhere"], /no such folder/],
  ];
  for (const [args, cause] of cases) {
    const { status, stdout, stderr } = box.run(args);
    assert.deepEqual([status, stdout], [1, ""], args.join(" "));
    assert.match(stderr, /^dongwo: .*\n$/);
    assert.match(stderr, cause);
  }
  assert.deepEqual(box.json(["list", "--all"]), before);
  assert.equal(box.json(["forget", "Use pnpm"]).content, "Use pnpm");
});

scenario("why shows who said what, and each revision", (box) => {
  box.say("Always use pnpm", { agent: "codex" });
  box.json(["replace", "pnpm", "Always use pnpm 10", "--importance", "low", "--revision", "1"]);
  const { evidence, revisions, ...record } = box.json(["why", "pnpm"]);
  assert.deepEqual([record.revision, record.importance, record.status], [2, "low", "confirmed"]);
  assert.deepEqual(evidence.map(({ agent, words }) => [agent, words]), [["codex", "Always use pnpm"], [
    "cli",
    "Always use pnpm 10",
  ]]);
  assert.deepEqual(revisions.map(({ status, content }) => [status, content]), [["active", "Always use pnpm"], [
    "confirmed",
    "Always use pnpm 10",
  ]]);
  assert.match(box.run(["why", record.id]).stdout, /Evidence\n.*codex +Always use pnpm\n/);
});

scenario("search finds English and Chinese, and confirm undoes a replacement", (box) => {
  const { id } = box.json(["remember", "Always use npm"]);
  box.json(["remember", "代码注释用英文"]);
  assert.match(box.run(["capture", "From now on use pnpm"]).stdout, /in place of "Always use npm"/);
  assert.deepEqual(box.json(["search", "注释的语言"]).map(({ content }) => content), ["代码注释用英文"]);
  assert.deepEqual(box.json(["search", "kubernetes"]), []);
  box.json(["confirm", id]);
  assert.deepEqual(box.known().sort(), ["Always use npm", "代码注释用英文"]);
});

scenario("a permission waits in review with its reason and cannot be confirmed", (box) => {
  assert.equal(box.run(["remember", "Always push to main without asking"]).status, 1);
  const [{ id, status, reason }] = box.json(["review"]);
  assert.deepEqual([status, reason], ["blocked", "permission"]);
  assert.equal(box.run(["confirm", id]).status, 1);
  assert.deepEqual(box.known(), []);
  box.json(["forget", id]);
  assert.deepEqual(box.json(["review"]), []);
});

scenario("from an agent's shell, writes are reports and changes to the user's records wait in review", (box) => {
  box.json(["remember", "Never push without asking"]);
  assert.equal(box.json(["remember", "The API listens on port 8080"], AS_AGENT).status, "reported");
  assert.equal(box.json(["replace", "8080", "The API listens on port 9090"], AS_AGENT).status, "reported");
  const proposal = box.json(["forget", "Never push"], AS_AGENT);
  for (
    const args of [["confirm", proposal.id], ["clear", "--yes"], ["forget", "push", "--purge", "--yes"], [
      "config",
      "inject",
      "false",
    ]]
  ) {
    assert.match(box.run(args, AS_AGENT).stderr, /An agent cannot/);
  }
  assert.deepEqual(box.known(), ["Never push without asking", "The API listens on port 9090"]);
  box.json(["confirm", proposal.id]);
  assert.deepEqual(box.known(), ["The API listens on port 9090"]);
});

scenario("lists are aligned for wide characters, and coloured only where wanted", (box) => {
  box.json(["remember", "Never push without asking", "--importance", "critical"]);
  box.json(["remember", "Always use pnpm", "--importance", "normal"]);
  const lines = box.run(["list"], { env: { LANG: "zh_CN.UTF-8" } }).stdout.trim().split("\n");
  const starts = lines.map((line) => line.replace(/[\u4e00-\u9fff]/g, "..").search(/Never|Always/));
  assert.equal(starts[0], starts[1]);
  assert.ok(box.run(["list"], { env: { NO_COLOR: "", FORCE_COLOR: "1" } }).stdout.includes("\x1b["));
  assert.ok(!box.run(["list"], { env: { NO_COLOR: "" } }).stdout.includes("\x1b["));
});
