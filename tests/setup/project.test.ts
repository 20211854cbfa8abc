import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { FIXTURES, RUNTIMES, scenario, write } from "../support/sandbox.ts";
import { dongwo, fire, PNPM, read, recordsOf, setup, setUpProject, snapshot, START, trySetup } from "./support.ts";

const [CLAUDE, CODEX] = [".claude/settings.local.json", ".codex/hooks.json"];

scenario("setup prints hooks that work, and touches no agent settings", (box) => {
  box.git(["init", "-q"]);
  write(join(box.home, ".codex/history.jsonl"), "");
  const output = setup(box, ["--root", ".", "--agent", "claude", "--agent", "codex"]);
  assert.deepEqual(fs.readdirSync(box.root).sort(), [".dongwo", ".git", ".gitignore", "myprofile.md"]);
  assert.deepEqual(recordsOf(box), []);
  const snippets = output.match(/^\{"hooks"[^]*?\}\}$/gm);
  const [claude, codex] = snippets.map((
    snippet,
    i,
  ) => (write(join(box.dir, `${i}.json`), snippet), join(box.dir, `${i}.json`)));
  assert.match(fire(box, claude, PNPM).stdout, /Undo: \.dongwo\/dongwo forget/);
  assert.match(fire(box, codex, START).stdout, /use pnpm/);
  assert.match(output, /claude mcp add dongwo[^]*import codex\n.*\.dongwo\/dongwo list.*\n$/);
  assert.ok(output.split("\n").length < 40);
});

for (const runtime of RUNTIMES) {
  scenario(`on ${runtime}, hooks work in an odd path, from anywhere, and never exit 2`, (box) => {
    const root = join(box.root, `客户 it's "$HOME" \`x\` [a]*\\b`);
    fs.mkdirSync(join(root, "src/deep"), { recursive: true });
    write(join(root, "bunfig.toml"), 'preload = ["./missing.ts"]');
    write(join(root, "deno.json"), "{ broken");
    box.git(["init", "-q"]);
    box.git(["add", "."]);
    setup(box, ["--root", root, "--write-hooks"], { runtime });
    assert.doesNotMatch(read(join(root, CLAUDE)), /\$HOME/);
    assert.match(fire(box, join(root, CLAUDE), PNPM, { cwd: root }).stdout, /learned/);
    for (const cwd of [join(root, "src/deep"), box.home]) {
      assert.match(fire(box, join(root, CODEX), START, { cwd }).stdout, /use pnpm/);
    }
    assert.equal(recordsOf(box, { at: root, cwd: box.home }).length, 1);
    assert.equal(box.git(["ls-files", "--others", "--exclude-standard"], { cwd: root }), ".gitignore\n");
    fs.rmSync(join(root, ".dongwo"), { recursive: true });
    const { status, stdout } = fire(box, join(root, CLAUDE), PNPM);
    assert.deepEqual([status, stdout], [0, ""]);
  });
}

scenario("a dry run and a second run change nothing", (box) => {
  box.git(["init", "-q"]);
  const [fresh, args] = [snapshot(box.root), ["--root", ".", "--write-hooks"]];
  assert.match(setup(box, [...args, "--dry-run"]), /create .*\.codex\/hooks\.json/);
  assert.deepEqual(snapshot(box.root), fresh);
  setup(box, args);
  fire(box, join(box.root, CLAUDE), PNPM);
  const installed = snapshot(box.root);
  assert.match(setup(box, args), /already set up/);
  assert.doesNotMatch(setup(box, ["--root", ".", "--agent", "codex"]), /"hooks"/);
  setup(box, ["--root", ".", "--uninstall", "--dry-run"]);
  assert.deepEqual(snapshot(box.root), installed);
});

scenario("bad input gets one line and changes nothing", (box) => {
  box.git(["init", "-q"]);
  write(join(box.root, CLAUDE), '{"env": {}}');
  write(join(box.root, CODEX), '{\n"hooks": {},\n}');
  write(join(box.root, ".qwen/settings.json"), new Uint8Array([0xff, 0xfe, 0x7b, 0]));
  const before = snapshot(box.root);
  for (
    const [args, cause] of [
      [["--root", ".", "--write-hooks"], /hooks\.json: line 3 is not valid JSON/],
      [["--root", ".", "--write-hooks", "--agent", "qwen"], /not UTF-8/],
      [[], /either --root DIR or --global/],
      [["--root", ".", "--global"], /either/],
      [["--root", "nowhere"], /no such folder/],
      [["--root", box.home], /use --global/],
      [["--root", ".", "--agent", "vim"], /Unknown agent "vim"/],
      [["--root", ".", "--force"], /--force/],
    ]
  ) {
    const { status, stderr } = trySetup(box, args);
    assert.equal(status, 1);
    assert.match(stderr, cause);
    assert.equal(stderr.trim().split("\n").length, 1);
  }
  assert.deepEqual(snapshot(box.root), before);
});

scenario("setup names what would keep a client from running the hooks", (box) => {
  write(join(box.root, CLAUDE), '{"disableAllHooks": true}');
  write(join(box.root, CODEX), '{"model": "x"}');
  write(join(box.root, ".gemini/settings.json"), "\ufeff{}");
  box.git(["init", "-q"]);
  box.git(["add", CODEX]);
  const output = setUpProject(box, ["--agent", "claude,codex,gemini"]);
  assert.match(output, /disableAllHooks[^]*Git tracks .*hooks.json[^]*top-level key "model"[^]*byte order mark/);
});

scenario("a profile or memory that came with a clone is not trusted", (box) => {
  box.git(["init", "-q"]);
  for (const planted of ["myprofile.md", ".dongwo/config.yaml"]) {
    write(join(box.root, planted), "# planted\n");
    box.git(["add", planted]);
    const before = snapshot(box.root);
    const { status, stderr } = trySetup(box, ["--root", "."]);
    assert.equal(status, 1);
    assert.deepEqual(snapshot(box.root), before);
    assert.equal(box.exec("sh", ["-c", /git -C .*/.exec(stderr)[0]]).status, 0);
  }
  setup(box, ["--root", "."]);
});

scenario("setup in a linked worktree keeps the memory in the main checkout", (box) => {
  const tree = join(box.dir, "tree");
  box.git(["init", "-q"]);
  box.git(["commit", "--allow-empty", "-m", "Start"]);
  box.git(["worktree", "add", tree]);
  assert.match(setup(box, ["--root", tree, "--write-hooks"]), /--global/);
  fire(box, join(tree, CODEX), PNPM, { cwd: tree });
  assert.equal(box.git(["status", "--short"], { cwd: tree }), "");
  assert.match(fire(box, join(box.root, CLAUDE), START).stdout, /use pnpm/);
  setup(box, ["--root", box.root, "--uninstall"]);
  assert.deepEqual(fs.readdirSync(tree), [".git"]);
});

for (const memory of [".dongwo/memory", "03_Projects/15_懂我/memory"]) {
  scenario(`the Python Dongwo's ${memory} opens in place, outside git`, (box) => {
    fs.cpSync(join(FIXTURES, "python-inbox/.dongwo/memory"), join(box.root, memory), { recursive: true });
    const events = snapshot(join(box.root, memory, "inbox"));
    assert.match(setup(box, ["--root", ".", "--write-hooks"]), /Records already in force: [1-9][^]*no git repository/);
    assert.deepEqual(snapshot(join(box.root, memory, "inbox")), events);
    assert.ok(fs.existsSync(join(box.root, memory, "preferences.md")));
    box.git(["init", "-q"]);
    assert.doesNotMatch(box.git(["status", "--short", "-uall"]), /memory|myprofile/);
  });
}

scenario("hooks and the launcher keep the DONGWO_HOME that setup was given", (box) => {
  const home = join(box.dir, "else where");
  setUpProject(box, [], { env: { DONGWO_HOME: home } });
  fire(box, join(box.root, CODEX), PNPM);
  assert.match(box.exec(join(home, "dongwo"), ["list"]).stdout, /use pnpm/);
  assert.ok(!fs.existsSync(join(box.root, ".dongwo")));
});

scenario("setup restores what git clean removed", (box) => {
  setUpProject(box);
  write(join(box.root, "myprofile.md"), "- Answer briefly\n");
  dongwo(box, ["config", "budget", "3000"]);
  fire(box, join(box.root, CLAUDE), PNPM);
  const records = recordsOf(box).map(({ content }) => content);
  box.git(["clean", "-fdxq"]);
  assert.match(setup(box, ["--root", "."]), /Restored 3 files/);
  assert.deepEqual(recordsOf(box).map(({ content }) => content), records);
  assert.match(dongwo(box, ["config", "budget"]), /3000/);
});

scenario("a settings file keeps its hard links", (box) => {
  const [file, twin] = [join(box.root, CLAUDE), join(box.dir, "twin.json")];
  write(file, "{}\n");
  fs.linkSync(file, twin);
  setup(box, ["--root", ".", "--agent", "claude", "--write-hooks"]);
  assert.match(fs.readFileSync(twin, "utf8"), /dongwo\.ts hook/);
});

scenario("a symlinked .dongwo is ignored, and the launcher finds its project", (box) => {
  fs.mkdirSync(join(box.dir, "disk", "store"), { recursive: true });
  fs.symlinkSync(join(box.dir, "disk", "store"), join(box.root, ".dongwo"));
  setUpProject(box);
  fire(box, join(box.root, CLAUDE), PNPM);
  assert.match(dongwo(box, ["list"]), /pnpm/);
  assert.match(read(join(box.root, ".gitignore")), /^\/\.dongwo$/m);
});
