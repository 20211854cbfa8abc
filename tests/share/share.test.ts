import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import fs from "node:fs";
import { join } from "node:path";
import { CLOSE, OPEN } from "../../src/share/block.ts";
import { guarded, passes, refuses } from "../guard/guarded.ts";
import { entries } from "../support/sandbox.ts";

const FACT = "The API listens on port 8080";
const note = (box, text, ...flags) => box.json(["remember", text, "--target", "memory", ...flags]);
const shared = (box, path = "AGENTS.md") => entries(box.read(path)).map((line) => line.slice(2));
const doctor = (box) => JSON.parse(box.run(["doctor", "--json"]).stdout).filter(({ topic }) => topic === "share");
const stop = (box, options) => box.reply("Done.", options);

guarded("shows, asks, and writes only the project's facts and conventions", (box) => {
  assert.match(box.run(["share"]).stdout, /Nothing to share/);
  box.put("myprofile.md", "- This project is deployed with Nomad.\n");
  note(box, FACT);
  note(box, "The v2 schema is frozen", "--branch", "release");
  note(box, "Staging sits behind the VPN");
  box.json(["forget", "Staging"]);
  box.json(["remember", "Call me Sam", "--target", "user"]);
  const declined = box.run(["share"], { input: "n\n" });
  assert.deepEqual([declined.status, declined.stdout.includes(FACT)], [1, true]);
  assert.match(box.run(["share", "--yes"], { env: { CLAUDECODE: "1" } }).stderr, /An agent cannot/);
  assert.ok(!fs.existsSync(join(box.root, "AGENTS.md")));
  passes(box.run(["share"], { input: "y\n" }));
  assert.deepEqual(shared(box), [FACT]);
  assert.equal(box.json(["share"]).changed, false);
  passes(box.commit({}));
  box.git(["worktree", "add", "-q", "-b", "release", "../linked"]);
  box.json(["share", "--yes"], { cwd: join(box.dir, "linked") });
  assert.deepEqual([shared(box), shared(box, "../linked/AGENTS.md")], [[FACT], [FACT, "The v2 schema is frozen"]]);
});

guarded("keeps the bytes, mode and symlink around the block, and leaves a damaged one alone", (box) => {
  const [before, after] = [`\xef\xbb\xbf${OPEN}\r\n`, `${CLOSE}\r\ncaf\xe9\nend`];
  const target = join(box.root, "CLAUDE.md");
  fs.writeFileSync(target, Buffer.from(`${before}- old\r\n${after}`, "latin1"), { mode: 0o740 });
  fs.symlinkSync("CLAUDE.md", join(box.root, "AGENTS.md"));
  note(box, FACT);
  const { removed, warnings } = box.json(["share", "--yes"]);
  assert.deepEqual([removed, warnings], [["- old"], []]);
  const text = fs.readFileSync(target, "latin1");
  assert.ok(text.startsWith(before) && text.endsWith(`- ${FACT}\r\n\r\n${after}`), text);
  assert.deepEqual([fs.statSync(target).mode & 0o777, fs.readlinkSync(join(box.root, "AGENTS.md"))], [
    0o740,
    "CLAUDE.md",
  ]);
  box.put("CLAUDE.md", `${OPEN}\nmine\n`);
  assert.match(box.run(["share", "--yes"]).stderr, /line 1 opens the block/);
  assert.match(doctor(box)[0].message, /line 1 opens the block/);
  assert.equal(box.read("AGENTS.md"), `${OPEN}\nmine\n`);
});

guarded("says when CLAUDE.md hides the file", (box) => {
  note(box, FACT);
  box.put("CLAUDE.md", "Write `@AGENTS.md` to import it.\n");
  assert.match(box.run(["share", "--yes"]).stdout, /CLAUDE\.md hides/);
  assert.match(doctor(box)[1].message, /CLAUDE\.md hides/);
  box.put("CLAUDE.md", "@AGENTS.md\r\n");
  assert.deepEqual(doctor(box).map(({ level }) => level), ["ok"]);
});

guarded("with auto, hooks write and the guard waits for approval, which outlives the caches", (box) => {
  box.json(["config", "share", "auto"]);
  box.say("From now on always use pnpm in this project.");
  note(box, FACT);
  stop(box);
  assert.equal(shared(box).length, 2);
  const { ino } = fs.statSync(join(box.root, "AGENTS.md"));
  stop(box);
  assert.equal(fs.statSync(join(box.root, "AGENTS.md")).ino, ino);
  box.git(["add", "AGENTS.md"]);
  box.json(["config", "share", "manual"]);
  box.mend(refuses(box.commit({}), "AGENTS.md", FACT), { input: "y\n" });
  box.json(["config", "share", "auto"]);
  fs.rmSync(join(box.memory, ".cache"), { recursive: true });
  passes(box.commit({}));
  assert.deepEqual(box.filesHolding("8080").filter((path) => /\.git\/dongwo\/shared/.test(path)), []);
  passes(box.commit({ "AGENTS.md": `# Mine\n\n${box.read("AGENTS.md")}` }));
  refuses(box.commit({ "AGENTS.md": box.read("AGENTS.md").replace("8080", "9090") }), "9090");
});

guarded("a teammate's lines may be merged and committed, and hooks keep them", (box) => {
  passes(box.commit({ "a.txt": "a" }));
  box.git(["switch", "-qc", "theirs"]);
  passes(box.commit({ "AGENTS.md": `${OPEN}\n- Releases go out on Tuesdays\n${CLOSE}\n` }));
  box.git(["switch", "-q", "main"]);
  box.json(["config", "share", "auto"]);
  box.git(["merge", "-q", "--squash", "theirs"]);
  passes(box.commit({}, { env: { GIT_LITERAL_PATHSPECS: "1" } }));
  note(box, FACT);
  stop(box);
  assert.deepEqual(shared(box), ["Releases go out on Tuesdays", FACT]);
  box.json(["forget", "8080"]);
  stop(box);
  assert.deepEqual(shared(box), ["Releases go out on Tuesdays"]);
});

guarded("hooks never write through a symlink to anything but a document of the work tree", (box) => {
  box.json(["config", "share", "auto"]);
  note(box, FACT);
  box.put("notes.md", "mine\n", box.home);
  for (const target of ["../home/notes.md", "../home/absent.md", ".git/config", "myprofile.md"]) {
    fs.rmSync(join(box.root, "AGENTS.md"), { force: true });
    fs.symlinkSync(target, join(box.root, "AGENTS.md"));
    stop(box);
    assert.deepEqual(box.filesHolding(OPEN), [], target);
    assert.ok(doctor(box).some(({ level }) => level === "warning"), target);
  }
});

guarded("purge and clear take the text out of every worktree's block", (box) => {
  const awkward = "Types come from @types/node and <b> tags";
  for (const text of [FACT, awkward, "Logs go to stderr"]) note(box, text);
  box.put("AGENTS.md", "# Mine\n");
  passes(box.commit({}));
  box.git(["worktree", "add", "-q", "../linked"]);
  for (const cwd of [box.root, join(box.dir, "linked")]) box.json(["share", "--yes"], { cwd });
  box.json(["forget", "@types", "--purge", "--yes"]);
  assert.deepEqual(box.filesHolding("types/node"), []);
  assert.deepEqual(shared(box, "../linked/AGENTS.md"), [FACT, "Logs go to stderr"]);
  box.json(["clear", "--yes"], { cwd: join(box.dir, "linked") });
  assert.deepEqual(box.filesHolding("8080"), []);
  assert.match(box.read("AGENTS.md"), /^# Mine\n/);
});
