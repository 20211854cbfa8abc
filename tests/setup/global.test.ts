import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { scenario, write } from "../support/sandbox.ts";
import { dongwo, fire, PNPM, recordsOf, setup, setUpProject, snapshot, START } from "./support.ts";

scenario("user-level hooks serve every project, write into none, and trust a project only after its setup", (box) => {
  box.git(["init", "-q"]);
  write(join(box.root, "myprofile.md"), "- Indent with tabs\n");
  const before = snapshot(box.root);
  assert.match(setup(box, ["--global", "--write-hooks"]), /codex mcp add[^]*~\/.dongwo\/dongwo list/);
  const [claude, codex] = [join(box.home, ".claude/settings.json"), join(box.home, ".codex/hooks.json")];
  fire(box, claude, PNPM);
  fire(box, claude, { ...PNPM, prompt: "以后默认使用中文回答。" });
  assert.deepEqual(snapshot(box.root), before);
  assert.doesNotMatch(fire(box, codex, START).stdout, /tabs/);
  const elsewhere = fire(box, codex, START, { cwd: box.home }).stdout;
  assert.ok(elsewhere.includes("中文") && !elsewhere.includes("pnpm"));

  assert.match(setUpProject(box), /Moved this project's 1 events/);
  const known = fire(box, codex, START).stdout;
  for (const text of ["tabs", "pnpm", "中文"]) assert.ok(known.includes(text), text);
  const turn = { ...START, session_id: "both" };
  const answers = [codex, join(box.root, ".codex/hooks.json")].map((file) => fire(box, file, turn).stdout);
  assert.equal(answers.filter(Boolean).length, 1);
  dongwo(box, ["forget", "pnpm", "--purge", "--yes"]);
  assert.deepEqual(box.filesHolding("use pnpm"), []);
});

scenario("user-level settings go where the client's own variable says", (box) => {
  const env = { CLAUDE_CONFIG_DIR: join(box.dir, "c"), CODEX_HOME: join(box.dir, "x") };
  fs.mkdirSync(join(box.home, ".qwen"));
  setup(box, ["--global", "--write-hooks"], { env });
  for (const file of ["c/settings.json", "x/hooks.json", "home/.qwen/settings.json"]) {
    assert.ok(fs.existsSync(join(box.dir, file)), file);
  }
  assert.deepEqual(recordsOf(box, { at: box.home }), []);
});
