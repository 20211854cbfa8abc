import assert from "node:assert/strict";
import { join } from "node:path";
import { fillInbox, ORDINARY_PROMPTS, preference, subjectName } from "../support/corpus.ts";
import { entries, scenario, write } from "../support/sandbox.ts";

scenario("a preference said to one agent reaches the other, and the user is told how to undo it", (box) => {
  const { notice } = box.say("From now on always use pnpm");
  box.say("以后默认使用中文回答。", { agent: "codex" });
  const known = box.known({ agent: "codex" }).join("\n");
  assert.match(known, /use pnpm/);
  assert.match(known, /中文回答/);
  const undo = /Undo: dongwo (forget \w+)$/.exec(notice)[1];
  assert.equal(box.run(undo.split(" ")).status, 0);
  assert.doesNotMatch(box.known().join("\n"), /pnpm/);
});

scenario("an empty memory prints nothing and an ordinary prompt leaves nothing on disk", (box) => {
  assert.equal(box.start().stdout, "");
  assert.equal(box.say("fix the flaky zebra test").stdout, "");
  box.say("Always use pnpm");
  box.say("fix the flaky zebra test");
  assert.deepEqual(box.filesHolding("zebra"), []);
});

scenario(
  "a conversation gets the snapshot once, then reminders, then the change alone, then the snapshot again",
  (box) => {
    box.say("Always use pnpm", { session: "earlier" });
    assert.equal(entries(box.start({ session: "talk" }).block).length, 1);
    for (let i = 0; i < 50; i++) {
      const { block } = box.say(ORDINARY_PROMPTS[i % ORDINARY_PROMPTS.length]);
      assert.ok(block.length > 0 && block.length <= 120 && !block.includes("\n"), block);
    }
    assert.deepEqual(entries(box.say("Never push without asking").block), ["Never push without asking"]);
    assert.equal(entries(box.start({ session: "talk", source: "compact" }).block).length, 2);
  },
);

scenario("the first prompt of a conversation that has had no snapshot gets one", (box) => {
  box.start({ session: "talk" });
  box.say("Always use pnpm", { session: "other" });
  assert.deepEqual(entries(box.say("hello").block), ["Always use pnpm"]);
});

scenario("changes made elsewhere reach a running conversation once, withdrawals included", (box) => {
  box.json(["remember", "Always use npm"]);
  box.json(["remember", "Never use lodash"]);
  box.start({ session: "talk", agent: "codex" });
  box.say("From now on use pnpm instead of npm", { session: "other" });
  box.json(["forget", "lodash"]);
  const { block } = box.say("go on", { agent: "codex" });
  assert.match(entries(block).join(), /^[^,]*pnpm[^,]*$/);
  assert.match(block, /^Withdrawn.*Always use npm$/m);
  assert.match(block, /^Withdrawn.*Never use lodash$/m);
  assert.ok(box.say("go on", { agent: "codex" }).block.length <= 120);
  box.json(["consolidate"]);
  assert.ok(box.say("go on", { agent: "codex" }).block.length <= 120);
  write(join(box.root, "myprofile.md"), "- Call me Captain\n");
  assert.deepEqual(entries(box.say("go on", { agent: "codex" }).block), ["Call me Captain"]);
});

scenario("a subagent gets the critical entries only", (box) => {
  box.json(["remember", "Never push without asking", "--importance", "critical"]);
  box.json(["remember", "Always use pnpm", "--importance", "normal"]);
  const { block, stdout } = box.hook({ hook_event_name: "SubagentStart", session_id: "talk", agent_id: "a1" });
  assert.deepEqual(entries(block), ["Never push without asking"]);
  assert.equal(JSON.parse(stdout).hookSpecificOutput.hookEventName, "SubagentStart");
});

scenario("with 300 preferences, a correction of the first is in the snapshot and the old value is out", (box) => {
  box.say("Always use npm");
  fillInbox(join(box.memory, "inbox"), 300);
  box.json(["config", "budget", "9000"]);
  box.json(["config", "capacity", "20000"]);
  box.say("From now on use pnpm instead of npm", { session: "late" });
  const { block } = box.start();
  assert.ok(block.length <= 9000 && new TextEncoder().encode(block).length <= 9500);
  assert.ok(block.endsWith("\n</dongwo-memory>"));
  assert.match(block, /pnpm instead of npm/);
  assert.doesNotMatch(block, /Always use npm/);
  const left = Number(/\((\d+) more left out/.exec(block)[1]);
  assert.equal(entries(block).length + left, 301);
});

scenario("with 600 records, unrelated prompts stay short and a prompt that names a subject recalls it", (box) => {
  fillInbox(join(box.memory, "inbox"), 600);
  const { block } = box.start({ session: "talk" });
  assert.ok(block.length <= 4000);
  const lengths = ORDINARY_PROMPTS.map((prompt) => box.say(prompt).block.length);
  assert.ok(lengths.reduce((a, b) => a + b) / lengths.length <= 150, String(lengths));
  const outside = Array.from({ length: 600 }, (_, n) => n).filter((n) =>
    n % 23 === 0 && !block.includes(subjectName(n))
  );
  assert.ok(outside.length > 15);
  let told = "";
  for (const n of outside) {
    const prompt = n % 3 === 2 ? `看看${subjectName(n)}为什么报错` : `what is wrong with ${subjectName(n)}?`;
    const recalled = entries(box.say(prompt).block);
    told += recalled.join();
    assert.ok(recalled.length <= 3 && told.includes(subjectName(n)), preference(n));
  }
  assert.ok(!box.say(`and ${subjectName(outside[0])} again`).block.includes(subjectName(outside[0])));
});

scenario("switching capture or injection off deletes nothing", (box) => {
  box.say("Always use pnpm");
  box.json(["config", "capture", "false"]);
  box.say("Never use lodash");
  assert.deepEqual(box.known(), ["Always use pnpm"]);
  box.json(["config", "inject", "false"]);
  assert.equal(box.start().stdout, "");
  box.json(["config", "inject", "true"]);
  assert.deepEqual(box.known(), ["Always use pnpm"]);
});
