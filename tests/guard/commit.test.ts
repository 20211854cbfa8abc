import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { filesIn, FIXTURES, RUNTIMES } from "../support/sandbox.ts";
import { guarded, passes, PROFILE, refuses } from "./guarded.ts";

const tracked = (box) => box.git(["ls-tree", "-r", "-z", "--name-only", "HEAD"]).split("\0").filter(Boolean);

guarded("refuses private paths on each runtime, and its command mends the commit", (box) => {
  const paths = ["myprofile.md", "MyProfile.MD", ".dongwo/memory/inbox/a/b.md", "app/.DongWo/memory/state.md"]
    .concat("03_Projects/15_懂我/memory/preferences.md");
  for (const on of RUNTIMES) {
    box.install({ on });
    const refusal = refuses(
      box.commit({ ...Object.fromEntries(paths.map((path) => [path, "x"])), "a.txt": on }),
      ...paths,
    );
    assert.doesNotMatch(refusal.stderr, /a\.txt|could not/);
    box.mend(refusal);
    assert.deepEqual(box.commit({}), { status: 0, stdout: "", stderr: "" });
    assert.deepEqual(tracked(box), ["a.txt"]);
    assert.ok(paths.every((path) => box.read(path) === "x"));
  }
});

guarded("knows the profile and memory that setup was given, in any spelling", (box) => {
  box.install({ home: join(box.root, "state"), profile: join(box.root, "notes/café.md") });
  const paths = ["notes/cafe\u0301.md", "state/memory/review.md"];
  box.mend(refuses(box.commit({ [paths[0]]: "x", [paths[1]]: "y", "state/other.txt": "z" }), ...paths));
  passes(box.commit({ "docs/myprofile.md": "How to write a profile" }));
  refuses(box.commit({ "me.md": "x" }, { env: { DONGWO_PROFILE: join(box.root, "me.md") } }), "me.md");
});

guarded("refuses copies by content, with the caches that came along", (box) => {
  box.json(["remember", "Always use pnpm"]);
  fs.cpSync(box.memory, join(box.root, "backup"), { recursive: true });
  box.put(".dongwo/myprofile.md", "- I live in Rotterdam and cycle to work.\n", box.home);
  box.git(["add", "backup"]);
  const copies = {
    "python.txt": fs.readFileSync(filesIn(join(FIXTURES, "python-inbox/.dongwo"))[0], "utf8").replaceAll("\n", "\r\n"),
    "about me.txt": "\ufeff" + PROFILE.replaceAll("\n", "\r\n").replace("evening", "morning"),
    "personal[1].md": "- I live in Rotterdam and cycle to work.\n",
    "line\nbreak": PROFILE,
  };
  const generated = ["memory", "preferences", "review", "state", "current-context"].map((name) => `backup/${name}.md`);
  box.mend(refuses(box.commit(copies), "python.txt", "about me.txt", "personal[1].md", "backup/inbox/", ...generated));
  passes(box.commit({}));
  assert.deepEqual(tracked(box), ["backup/format"]);
});

guarded("refuses a renamed profile, and always lets one be removed", (box) => {
  passes(box.commit({ "myprofile.md": PROFILE, ".dongwo/memory/x.md": "x" }, { unchecked: true }));
  passes(box.commit({ "a.txt": "a" }));
  box.git(["mv", "myprofile.md", "notes.md"]);
  box.mend(refuses(box.commit({}), "notes.md"));
  box.git(["rm", "-rq", ".dongwo"]);
  passes(box.commit({}));
  assert.deepEqual(tracked(box), ["a.txt"]);
});

guarded("checks what commit -a and a commit of named paths will hold, from a subfolder", (box) => {
  passes(box.commit({ "docs/a.md": "a", "b.md": "b" }));
  box.put("b.md", PROFILE);
  const inDocs = { cwd: join(box.root, "docs") };
  refuses(box.exec("git", ["commit", "-am", "all"], inDocs), "b.md");
  refuses(box.exec("git", ["commit", "-m", "named", "../b.md"], inDocs), "b.md");
  box.git(["add", "b.md"]);
  assert.equal(refuses(box.run(["guard"], inDocs), "b.md").status, 1);
  box.mend(refuses(box.commit({}, inDocs), "b.md"), inDocs);
  passes(box.run(["guard"]));
  assert.deepEqual(tracked(box), ["b.md", "docs/a.md"]);
});

guarded("mends a commit of more files than a command line should hold", (box) => {
  const copies = Object.fromEntries(Array.from({ length: 50 }, (_, i) => [`copies/${i}.md`, PROFILE + i]));
  box.mend(refuses(box.commit(copies), "and 30 more"));
  passes(box.commit({ "big.bin": new Uint8Array(9 << 20), "big.txt": "word ".repeat(2 << 20), "empty": "" }));
  assert.deepEqual(tracked(box), ["big.bin", "big.txt", "empty"]);
});

guarded("fails closed when a staged file cannot be read", (box) => {
  box.git(["update-index", "--add", "--cacheinfo", `100644,${"1".repeat(40)},lost.md`]);
  refuses(box.commit({}), "could not check");
});

guarded("refuses private paths, and only those, when the engine cannot run", (box) => {
  const breakages = [
    () => fs.writeFileSync(box.script, "throw new Error('crash')"),
    () => fs.writeFileSync(box.script, ""),
    () => fs.rmSync(box.script),
  ];
  box.install({ profile: join(box.root, "it's $me.md") });
  const paths = ["MYPROFILE.md", "it's $me.md", "a/.dongwo/memory/x", "03_Projects/15_懂我/memory/x"];
  for (const [i, breakEngine] of breakages.entries()) {
    breakEngine();
    const files = Object.fromEntries(paths.map((path) => [path, "x"]));
    box.mend(refuses(box.commit(files, { env: { GIT_LITERAL_PATHSPECS: "1" } }), ...paths));
    passes(box.commit({ "a.txt": `${i}` }));
    assert.deepEqual(tracked(box), ["a.txt"]);
  }
  passes(box.push("origin", "main"));
  passes(box.commit({ "myprofile.md": PROFILE }, { unchecked: true }));
  box.git(["rm", "-q", "--cached", "myprofile.md"]);
  passes(box.commit({}));
  refuses(box.push("origin", "HEAD@{0 seconds ago}:refs/heads/other"), "myprofile.md");
  refuses(box.push("origin", "main"), "myprofile.md");
  passes(box.push("origin", "main~2:refs/heads/old"));
  passes(box.push("origin", ":old"));
});

guarded("doctor says whether the guard runs, and names tracked private files", (box) => {
  const findings = () => JSON.parse(box.run(["doctor", "--json"]).stdout).filter(({ topic }) => topic === "guard");
  assert.deepEqual(findings().map(({ level }) => level), ["ok"]);
  passes(box.commit({ "myprofile.md": PROFILE }, { unchecked: true }));
  box.git(["config", "core.hooksPath", "elsewhere"]);
  const [hooks, files] = findings();
  assert.match(hooks.message, /Not installed/);
  assert.match(files.message, /myprofile\.md/);
  passes(box.exec("sh", ["-c", files.message.slice(files.message.indexOf("git rm"))]));
  box.install();
  assert.deepEqual(findings().map(({ level }) => level), ["ok"]);
});
