import assert from "node:assert/strict";
import { guarded, passes, PROFILE, refuses } from "./guarded.ts";

const unchecked = { unchecked: true };
const published = (box) => box.git(["-C", "../remote.git", "log", "--all", "-p", "-m"]);

guarded("refuses a first push whose root commit holds the profile; the mend keeps all else", (box) => {
  passes(box.commit({ "myprofile.md": PROFILE, "a.txt": "a", 'odd "name"\n': "o" }, unchecked));
  passes(box.commit({ "b.txt": "b" }));
  box.git(["tag", "-a", "v1", "-m", "first release"]);
  box.put("a.txt", "work in progress");
  const story = () => box.git(["log", "--format=%an %ad %cd %B"]);
  const before = story();
  box.mend(refuses(box.push("origin", "main", "v1"), "myprofile.md"));
  passes(box.push("origin", "main", "v1"));
  assert.doesNotMatch(published(box), /daughter/);
  assert.equal(story(), before);
  assert.equal(box.read("myprofile.md"), PROFILE);
  assert.equal(box.git(["status", "--short"]), " M a.txt\n?? myprofile.md\n");
  assert.match(box.git(["tag", "-n"]), /v1 +first release/);
  assert.doesNotMatch(box.git(["for-each-ref"]), /dongwo/);
  box.git(["fsck", "--strict"]);
});

guarded("refuses a copy that was added and then taken out, on a branch that is not checked out", (box) => {
  passes(box.commit({ "notes.md": "notes\n" }));
  passes(box.push("origin", "main"));
  box.git(["switch", "-qc", "topic"]);
  passes(box.commit({ "notes.md": `notes\n${PROFILE}` }, unchecked));
  passes(box.commit({ "notes.md": "more notes\n" }));
  box.git(["switch", "-q", "main"]);
  box.mend(refuses(box.push("origin", "topic"), "notes.md"));
  passes(box.push("origin", "topic"));
  assert.doesNotMatch(published(box), /daughter/);
  assert.equal(box.git(["show", "topic:notes.md"]), "more notes\n");
  assert.equal(box.git(["rev-parse", "topic~2"]), box.git(["rev-parse", "main"]));
});

guarded("sees into merges: both the side branch and the merge's own additions", (box) => {
  passes(box.commit({ "a.txt": "a" }));
  box.git(["switch", "-qc", "side"]);
  passes(box.commit({ "side.md": PROFILE, "s.txt": "s" }, unchecked));
  box.git(["switch", "-q", "main"]);
  passes(box.commit({ "b.txt": "b" }));
  box.git(["merge", "-q", "--no-commit", "side"]);
  passes(box.commit({ ".dongwo/memory/x.md": "daughter" }, unchecked));
  box.git(["switch", "-q", "--detach"]);
  box.mend(refuses(box.push("origin", "HEAD:refs/heads/main"), "side.md", ".dongwo/memory/x.md"));
  passes(box.push("origin", "HEAD:refs/heads/main"));
  assert.doesNotMatch(published(box), /daughter/);
  assert.equal(box.git(["ls-tree", "-r", "--name-only", "HEAD"]), "a.txt\nb.txt\ns.txt\n");
  assert.equal(box.git(["rev-list", "--merges", "--count", "main"]), "1\n");
});

guarded("lets through what the remote already has, removals and deletions, but not to another remote", (box) => {
  passes(box.commit({ "myprofile.md": PROFILE }, unchecked));
  passes(box.push("--no-verify", "origin", "main"));
  box.git(["rm", "-q", "--cached", "myprofile.md"]);
  passes(box.commit({}));
  passes(box.push("origin", "main", "main:topic"));
  passes(box.push("origin", ":topic"));
  passes(box.push("origin", "main"));
  box.git(["init", "-q", "--bare", "../public.git"]);
  refuses(box.push("../public.git", "main"), "myprofile.md");
  box.git(["remote", "set-url", "origin", "../public.git"]);
  refuses(box.push("origin", "main"), "myprofile.md");
});

guarded("refuses tags that name a private blob or tree, and a commit hidden by a replacement", (box) => {
  passes(box.commit({ "a.txt": "a" }));
  passes(box.commit({ "copy.md": PROFILE }, unchecked));
  box.git(["tag", "-a", "-m", "blob", "blob", "HEAD:copy.md"]);
  box.git(["tag", "tree", "HEAD^{tree}"]);
  box.git(["replace", "HEAD", "HEAD~"]);
  refuses(box.push("origin", "blob"), "refs/tags/blob");
  refuses(box.push("origin", "tree"), "copy.md");
  refuses(box.push("origin", "main"), "copy.md");
});

guarded("a published file that the profile was taken from can be edited, but not given more of it", (box) => {
  passes(box.commit({ "CLAUDE.md": PROFILE }, unchecked));
  for (const edit of ["Run the tests.", "Run the linter."]) passes(box.commit({ "CLAUDE.md": PROFILE + edit }));
  box.mend(refuses(box.push("origin", "main"), "CLAUDE.md"));
  assert.doesNotMatch(box.git(["log", "-p"]), /daughter/);
  passes(box.commit({ "CLAUDE.md": PROFILE }, unchecked));
  passes(box.push("--no-verify", "origin", "main"));
  for (const edit of ["Run the tests.", "Run the linter."]) passes(box.commit({ "CLAUDE.md": PROFILE + edit }));
  passes(box.push("origin", "main"));
  box.put("myprofile.md", `${PROFILE}- I see a doctor on Fridays.\n`);
  refuses(box.commit({ "CLAUDE.md": box.read("myprofile.md") }), "CLAUDE.md");
});

guarded("bad input gets one line and a failure", (box) => {
  for (const [args, input] of [[["pre-push", "origin"], "nonsense\n"], [["post-commit"]], [["mend"]]]) {
    const { status, stderr } = box.run(["guard", ...args], { input });
    assert.deepEqual([status, stderr.split("\n").length], [1, 2], stderr);
  }
  assert.match(box.run(["guard"], { cwd: box.home }).stderr, /not a git repository/);
});
