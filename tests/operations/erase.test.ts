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

const AS_AGENT = { env: { CLAUDECODE: "1" } };

scenario("a purge spares records that began as the purged one", (box) => {
  const { id } = box.json(["remember", "Deploy to host zebra"]);
  box.json(["replace", "zebra", "Deploy to host giraffe"], AS_AGENT);
  box.json(["confirm", "giraffe"]);
  box.json(["forget", id, "--purge", "--yes"]);
  box.json(["remember", "Always use zorbpm"]);
  box.json(["replace", "zorbpm", "Write docs in British English"]);
  box.json(["remember", "Always use zorbpm"]);
  box.json(["forget", "zorbpm", "--purge", "--yes"]);
  assert.deepEqual([...box.filesHolding("zebra"), ...box.filesHolding("zorbpm")], []);
  assert.deepEqual(box.known().sort(), ["Deploy to host giraffe", "Write docs in British English"]);
});

scenario("a purge finds an earlier wording, and no agent can edit it back in", (box) => {
  box.json(["remember", "Our client is Zebracorp"]);
  box.json(["replace", "Zebracorp", "Our client is confidential"]);
  box.json(["forget", "Zebracorp", "--purge", "--yes"]);
  box.json(["remember", "The cache is Redis"], AS_AGENT);
  assert.match(box.run(["replace", "Redis", "Our client is Zebracorp"], AS_AGENT).stderr, /forgotten/);
  assert.deepEqual(box.filesHolding("Zebracorp"), []);
});

scenario("a proposal ends with a purge of it, or a change to its record", (box) => {
  const { id } = box.json(["remember", "Deploy to host zebra"]);
  box.json(["replace", id, "Deploy to host giraffe"], AS_AGENT);
  box.json(["forget", "giraffe", "--purge", "--yes"]);
  assert.deepEqual(box.json(["review"]), []);
  box.json(["forget", id], AS_AGENT);
  box.json(["replace", id, "Never deploy on Friday"]);
  assert.deepEqual([box.json(["review"]), box.known()], [[], ["Never deploy on Friday"]]);
});

scenario("clear reaches the spare after git clean", (box) => {
  box.git(["init", "-q"]);
  box.say("Always use zorbpm");
  box.git(["clean", "-qfdx"]);
  box.json(["clear", "--yes"]);
  assert.deepEqual(box.filesHolding("zorbpm"), []);
});
