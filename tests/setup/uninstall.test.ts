import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { AGENTS } from "../../src/setup/agents.ts";
import { scenario, write } from "../support/sandbox.ts";
import { fire, PNPM, read, recordsOf, setup, setUpProject, snapshot } from "./support.ts";

const EVERY_AGENT = AGENTS.flatMap(({ host }) => ["--agent", host.name]);
const SETTINGS =
  '\ufeff{\r\n\t"env": {"TOKEN": "hunter2"},\r\n\t"hooks": {"Stop": [{"hooks": [{"command": "lint"}]}]}\r\n}';

scenario("uninstall restores every byte, for every agent, in a project and at user level", (box) => {
  box.git(["init", "-q"]);
  const linked = join(box.root, ".claude/settings.local.json");
  write(join(box.home, "dotfiles/claude.json"), SETTINGS);
  fs.chmodSync(join(box.home, "dotfiles/claude.json"), 0o600);
  fs.mkdirSync(join(box.root, ".claude"));
  fs.symlinkSync(join(box.home, "dotfiles/claude.json"), linked);
  write(join(box.root, ".gemini/settings.json"), '{\n  "theme": "dark" // mine\n}\n');
  write(join(box.root, ".gitignore"), "dist\r\nnode_modules");
  write(join(box.root, ".npmignore"), "");
  write(join(box.root, ".dockerignore"), ".git\n");
  write(join(box.home, ".dsh/cordis.patch.yml"), "[]\n");
  const state = () =>
    [box.root, box.home].map((top) => [snapshot(top), fs.readdirSync(top, { recursive: true }).sort()]);
  const before = state();
  for (const place of [["--root", "."], ["--global"]]) {
    setup(box, [...place, "--write-hooks", ...EVERY_AGENT]);
    if (place.length > 1) {
      assert.ok(fs.lstatSync(linked).isSymbolicLink());
      assert.equal(JSON.parse(read(linked).slice(1)).hooks.Stop.length, 2);
      assert.equal(box.filesHolding("hunter2").length, 1);
      for (const name of [".npmignore", ".dockerignore"]) {
        assert.match(read(join(box.root, name)), /^\/myprofile.md\n\/.dongwo/m);
      }
      assert.doesNotMatch(box.git(["status", "--short", "-uall"]), /json|dongwo|profile/);
    }
    setup(box, [...place, "--uninstall"]);
    assert.deepEqual(state(), before);
  }
});

scenario("uninstall keeps the memory and a written profile, both ignored by git", (box) => {
  setUpProject(box);
  write(join(box.root, "myprofile.md"), "- Answer briefly\n");
  fire(box, join(box.root, ".codex/hooks.json"), PNPM);
  assert.match(setup(box, ["--root", ".", "--uninstall"]), /Kept: .dongwo\/memory, myprofile.md/);
  assert.deepEqual(fs.readdirSync(box.root).sort(), [".dongwo", ".git", "myprofile.md"]);
  assert.equal(box.git(["status", "--short"]), "");
  assert.match(setup(box, ["--root", ".", "--uninstall"]), /Nothing to remove/);
  setup(box, ["--root", "."]);
  assert.equal(recordsOf(box).length, 2);
});

scenario("uninstall keeps later edits, and with --agent removes that agent alone", (box) => {
  setUpProject(box);
  const file = join(box.root, ".claude/settings.local.json");
  write(file, JSON.stringify({ ...JSON.parse(read(file)), permissions: { allow: ["Bash(ls)"] } }));
  fs.appendFileSync(join(box.root, ".gitignore"), "dist\n");
  setup(box, ["--root", ".", "--uninstall", "--agent", "claude"]);
  assert.equal(read(file), '{"permissions":{"allow":["Bash(ls)"]}}');
  assert.match(fire(box, join(box.root, ".codex/hooks.json"), PNPM).stdout, /learned/);
  setup(box, ["--root", ".", "--uninstall"]);
  assert.equal(read(join(box.root, ".gitignore")), "dist\n");
});

scenario("uninstall leaves an ignore file of ours that has been committed", (box) => {
  box.git(["init", "-q"]);
  setup(box, ["--root", "."]);
  box.git(["add", ".gitignore"]);
  box.git(["commit", "-qm", "Ignore the memory"]);
  setup(box, ["--root", ".", "--uninstall"]);
  assert.equal(box.git(["status", "--porcelain"]), "");
});
