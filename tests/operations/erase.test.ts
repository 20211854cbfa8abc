import assert from "node:assert/strict";
import { join } from "node:path";
import { writePromptEvent } from "../support/corpus.ts";
import { entries, scenario, write } from "../support/sandbox.ts";

scenario("what is forgotten stays so through rebuilds and agents, until the user says it afresh", (box) => {
  box.say("Always use pnpm");
  box.json(["forget", "pnpm"]);
  box.json(["consolidate"]);
  assert.equal(box.run(["remember", "Always use pnpm"], { env: { CLAUDECODE: "1" } }).status, 1);
  assert.deepEqual(box.json(["list", "--all"]), []);
  box.say("Always use pnpm");
  assert.deepEqual(box.known(), ["Always use pnpm"]);
});

scenario("after a purge the text is in no file, its neighbours stay, and what it replaced does not revive", (box) => {
  box.git(["init", "-q"]);
  box.say("Always use npm");
  box.say("From now on use zorbpm instead of npm. Never use lodash.");
  writePromptEvent(join(box.memory, "inbox"), {
    text: "From now on use zorbpm instead of npm. Fix it.",
    at: new Date().toISOString(),
  });
  box.json(["replace", "zorbpm", "Install with zorbpm only"]);
  box.json(["forget", "zorbpm"], { env: { CLAUDECODE: "1" } });
  box.start({ session: "running" });
  box.json(["forget", "zorbpm", "--purge", "--yes"]);
  assert.deepEqual(box.filesHolding("zorbpm"), []);
  assert.deepEqual(box.known(), ["Never use lodash"]);
  const { block } = box.say("go on", { session: "running" });
  assert.match(block, /replacing any earlier/);
  assert.deepEqual(entries(block), ["Never use lodash"]);
});

scenario("a record that was forgotten or withdrawn can still be purged", (box) => {
  box.say("Never use zorbdash");
  box.say("forget what I said about zorbdash");
  box.json(["remember", "My cat is Whiskerton"]);
  box.json(["forget", "Whiskerton"]);
  for (const word of ["zorbdash", "Whiskerton"]) {
    box.json(["forget", word, "--purge", "--yes"]);
    assert.deepEqual(box.filesHolding(word), []);
  }
});

scenario("clear asks first, erases the spare too, keeps the profile and tells running conversations", (box) => {
  box.git(["init", "-q"]);
  box.say("Always use zorbpm");
  const declined = box.run(["clear"]);
  assert.deepEqual([declined.status, box.known()], [1, ["Always use zorbpm"]]);
  assert.match(declined.stdout, /1 records? and 1 events?/);
  assert.equal(box.run(["clear"], { input: "y\n" }).status, 0);
  assert.deepEqual(box.filesHolding("zorbpm"), []);
  assert.match(box.say("go on").block, /no longer apply/);
  assert.equal(box.say("go on").block, "");
  write(join(box.root, "myprofile.md"), "- Call me Captain\n");
  box.json(["clear", "--yes"]);
  assert.deepEqual(box.known(), ["Call me Captain"]);
});
