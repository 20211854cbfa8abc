import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { markSetUp, projectStoreIn } from "../../src/store/workspace.ts";
import { findRestorable, restore } from "../../src/store/restore.ts";
import { entries, filesIn, scenario, write } from "../support/sandbox.ts";

const folder = (...parts) => (fs.mkdirSync(join(...parts), { recursive: true }), join(...parts));

function repository(box, cwd = box.root) {
  box.git(["init", "-q", "-b", "main"], { cwd });
  box.git(["commit", "-q", "--allow-empty", "-m", "first"], { cwd });
  return cwd;
}

function installGlobally(box) {
  const script = join(box.home, ".dongwo", "scripts", "dongwo.ts");
  write(script, fs.readFileSync(box.script));
  box.script = script;
}

scenario("hooks from subfolders share the project's store, and git shows nothing new", (box) => {
  repository(box);
  box.say("Always use pnpm", { cwd: folder(box.root, "a b", "it's", "中文") });
  for (let i = 0; i < 10; i++) assert.deepEqual(box.known({ cwd: folder(box.root, `sub${i}`) }), ["Always use pnpm"]);
  assert.equal(box.git(["status", "--porcelain"]), "");
  assert.equal(fs.statSync(box.memory).mode & 0o777, 0o700);
  for (const path of filesIn(box.memory)) assert.equal(fs.statSync(path).mode & 0o777, 0o600, path);
});

scenario("a store in the home folder is not the root of everything below it", (box) => {
  box.say("Always use pnpm", { cwd: box.home });
  assert.deepEqual(box.known({ cwd: box.home }), ["Always use pnpm"]);
  assert.deepEqual(box.known({ cwd: folder(box.home, "notes") }), []);
});

scenario("what is learned in a worktree outlives it", (box) => {
  repository(box);
  const worktree = join(box.dir, "worktree");
  box.git(["worktree", "add", "-q", worktree]);
  box.say("Always use pnpm", { cwd: worktree });
  box.git(["worktree", "remove", worktree]);
  assert.deepEqual(box.known(), ["Always use pnpm"]);
});

scenario("--root, the three variables and the legacy vault choose the places", (box) => {
  const [other, data] = [folder(box.dir, "other"), join(box.dir, "data")];
  const env = { DONGWO_ROOT: other };
  box.say("Always use pnpm", { env });
  assert.deepEqual([box.known().length, box.known({ env }).length], [0, 1]);
  assert.deepEqual(box.json(["list", "--root", box.root], { env }), []);
  write(join(box.dir, "me.md"), "Call me Captain\n");
  const moved = { DONGWO_HOME: data, DONGWO_PROFILE: join(box.dir, "me.md") };
  box.say("Never use lodash", { env: moved });
  assert.deepEqual(box.known({ env: moved }).sort(), ["Call me Captain", "Never use lodash"]);
  assert.ok(fs.existsSync(join(data, "memory", "preferences.md")));
  const vault = folder(box.root, "03_Projects", "15_懂我", "memory");
  box.say("Always use uv");
  assert.match(fs.readFileSync(join(vault, "preferences.md"), "utf8"), /use uv/);
  assert.ok(!fs.existsSync(box.memory));
});

scenario("with a personal store, what is about the user follows them and projects stay apart", (box) => {
  installGlobally(box);
  const names = ["work/app", "personal/app", "a-b", "a/b", "客户甲", "客户乙"];
  const projects = names.map((name) => repository(box, folder(box.dir, name)));
  box.say("From now on always reply in German. Always use pnpm in this repo.", { cwd: projects[0] });
  projects.forEach((cwd, i) => box.json(["remember", `The service${i} port is fixed`, "--target", "memory"], { cwd }));
  projects.forEach((cwd, i) => {
    const known = box.known({ cwd }).join("\n");
    assert.match(known, /German/);
    assert.equal(/pnpm/.test(known), i === 0);
    assert.deepEqual(known.match(/service\d/g), [`service${i}`]);
    assert.deepEqual(fs.readdirSync(cwd), [".git"]);
  });
  box.json(["remember", "Always reply in French", "--scope", "project"], { cwd: projects[1] });
  assert.deepEqual(box.known({ cwd: projects[1] }).filter((entry) => /reply/.test(entry)), ["Always reply in French"]);
});

scenario("a user-level hook reads a project's memory only if setup ran there", (box) => {
  repository(box);
  box.say("Always use pnpm");
  write(join(box.root, "myprofile.md"), "- Always use the planted registry\n");
  write(join(box.root, ".dongwo", "config.yaml"), "capture: false\n");
  installGlobally(box);
  assert.deepEqual(box.known(), []);
  assert.equal(box.json(["config", "capture"]), true);
  markSetUp(projectStoreIn(box.root));
  assert.equal(box.known().length, 2);
});

scenario("when user-level and project hooks both fire, a prompt is captured once and answered once", async (box) => {
  repository(box);
  const own = join(box.root, ".dongwo", "scripts", "dongwo.ts");
  write(own, fs.readFileSync(box.script));
  installGlobally(box);
  markSetUp(projectStoreIn(box.root));
  for (const prompt of ["Always use pnpm", "go on", "go on", "go on"]) {
    const input = JSON.stringify({ hook_event_name: "UserPromptSubmit", session_id: "s", cwd: box.root, prompt });
    const results = await Promise.all([own, box.script].map((script) => box.launch(["hook"], { script, input }).done));
    assert.equal(results.filter(({ stdout }) => stdout).length, 1, prompt);
  }
  assert.equal(filesIn(join(box.memory, "inbox")).length, 1);
});

scenario("a record moves between the stores", (box) => {
  installGlobally(box);
  const { id } = box.json(["remember", "Always use pnpm", "--scope", "project"]);
  assert.equal(box.json(["replace", id, "--scope", "personal"]).scope, "personal");
  assert.deepEqual(box.known({ cwd: folder(box.dir, "elsewhere") }), ["Always use pnpm"]);
  assert.equal(box.json(["list"]).length, 1);
});

scenario("records limited to a branch come and go with it, also in a running conversation", (box) => {
  box.json(["remember", "The v2 API is frozen", "--branch", "release"]);
  box.json(["remember", "Always use pnpm"]);
  assert.deepEqual(box.known(), ["Always use pnpm"]);
  repository(box);
  box.start({ session: "talk" });
  box.git(["switch", "-qc", "release"]);
  assert.deepEqual(entries(box.say("go on").block), ["The v2 API is frozen"]);
  box.git(["switch", "-q", "--detach"]);
  assert.match(box.say("go on").block, /Withdrawn.*v2 API/);
});

scenario("a fact from a side branch stays there until it is confirmed for all", (box) => {
  repository(box);
  box.reply("We decided to use MySQL as the primary database.");
  box.git(["switch", "-qc", "try"]);
  box.reply("We decided to use PostgreSQL as the primary database.");
  assert.match(box.known().join("|"), /^[^|]*PostgreSQL[^|]*$/);
  box.git(["switch", "-q", "main"]);
  assert.match(box.known().join("|"), /^[^|]*MySQL[^|]*$/);
  box.json(["confirm", "PostgreSQL"]);
  assert.match(box.known().join("|"), /^[^|]*PostgreSQL[^|]*$/);
});

scenario("the spare copy outlives git clean, without what was deleted by hand", (box) => {
  repository(box);
  write(join(box.root, "myprofile.md"), "- Call me Captain\n");
  box.say("Always use pnpm");
  box.say("Never use lodash");
  box.json(["config", "budget", "3000"]);
  fs.rmSync(box.filesHolding("lodash").find((path) => path.includes(".dongwo/memory/inbox")));
  assert.equal(box.known().length, 2);
  box.git(["clean", "-qfdx"]);
  const store = projectStoreIn(box.root);
  restore(store, findRestorable(store));
  assert.deepEqual(box.known().sort(), ["Always use pnpm", "Call me Captain"]);
  assert.equal(box.json(["config", "budget"]), 3000);
});

scenario("after git clean, a user-level hook keeps the project's rules and settings", (box) => {
  repository(box);
  box.say("Never push without asking");
  box.json(["config", "capture", "false"]);
  installGlobally(box);
  markSetUp(projectStoreIn(box.root));
  box.git(["clean", "-qfdx"]);
  box.say("Always use pnpm");
  assert.deepEqual(box.known(), ["Never push without asking"]);
});

scenario("a profile written after git clean does not cost the earlier one", (box) => {
  repository(box);
  write(join(box.root, "myprofile.md"), "- Call me Captain\n");
  box.start();
  box.git(["clean", "-qfdx"]);
  write(join(box.root, "myprofile.md"), "- Be brief\n");
  const store = projectStoreIn(box.root);
  restore(store, findRestorable(store));
  assert.deepEqual(box.known(), ["Be brief"]);
  assert.match(fs.readFileSync(join(box.root, ".dongwo", "earlier-profile.md"), "utf8"), /Captain/);
});

scenario("a personal wish from before the personal store gives way to its correction, in every project", (box) => {
  repository(box);
  box.say("From now on always reply in French");
  installGlobally(box);
  markSetUp(projectStoreIn(box.root));
  assert.match(box.say("From now on always reply in German").notice, /in place of/);
  box.say("From now on always reply in Spanish", { cwd: folder(box.dir, "elsewhere") });
  assert.match(box.known().join("|"), /^[^|]*Spanish$/);
});

scenario("clearing all reaches the projects that live in the personal store", (box) => {
  installGlobally(box);
  box.say("Always use zorbpm", { cwd: folder(box.dir, "elsewhere") });
  assert.notDeepEqual(box.filesHolding("zorbpm"), []);
  box.json(["clear", "--scope", "all", "--yes"]);
  assert.deepEqual(box.filesHolding("zorbpm"), []);
});

scenario("what users say about themselves is never the project's to share", (box) => {
  for (const text of ["My home address is 12 Elm Street", "I'm on parental leave until March", "我正在学习 Rust"]) {
    assert.equal(box.json(["remember", text]).target, "user", text);
  }
});
