// What counts as the user's word.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { filesIn, scenario, write } from "../support/sandbox.ts";

const RULE = "From now on always use yarn";
const events = (box) => fs.existsSync(join(box.memory, "inbox")) ? filesIn(join(box.memory, "inbox")) : [];

scenario("our own block, echoed whole, cut short or escaped, is no new evidence", (box) => {
  box.say("Always use pnpm");
  box.say("以后默认使用中文回答。");
  const [before, { block }] = [box.json(["list", "--all"]), box.start()];
  const escaped = block.replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  for (const echo of [block, block.slice(0, -20), block.slice(30), escaped]) box.say(echo, { session: "echo" });
  assert.deepEqual(box.json(["list", "--all"]), before);
  assert.equal(events(box).length, 2);
});

scenario("wrapped, delegated and scheduled text teaches nothing", (box) => {
  for (const tag of ["task-notification", "system-reminder", 'pasted_content id="61e0"']) {
    box.say(`<${tag}>\n${RULE}\n</${tag}>`);
  }
  box.hook({ hook_event_name: "UserPromptSubmit", session_id: "talk", agent_id: "a1", prompt: RULE }, {
    agent: "codex",
  });
  box.hook({
    hook_event_name: "Stop",
    session_id: "talk",
    last_assistant_message: "",
    session_crons: [{ prompt: RULE }],
  });
  box.say(RULE);
  assert.deepEqual(events(box), []);
  box.say(RULE, { session: "typed" });
  assert.equal(events(box).length, 1);
});

scenario("an unattended run teaches only with capture_unattended, and a review never does", (box) => {
  const viaCodex = (source) => {
    const transcript_path = join(box.dir, "rollout.jsonl");
    write(transcript_path, JSON.stringify({ type: "session_meta", payload: { id: "x", source } }) + "\n");
    box.hook({ hook_event_name: "UserPromptSubmit", session_id: "s", transcript_path, prompt: RULE }, {
      agent: "codex",
    });
  };
  box.say(RULE, { env: { CLAUDE_CODE_SESSION_ATTENDED: "0" } });
  box.hook({ hook_event_name: "UserPromptSubmit", transcript_path: null, prompt: RULE }, { agent: "codex" });
  viaCodex("exec");
  box.json(["config", "capture_unattended", "true"]);
  viaCodex({ subagent: "review" });
  assert.deepEqual(events(box), []);
  viaCodex("exec");
  assert.equal(events(box).length, 1);
});

scenario("a repeated delivery is stored once, yet A, B, A ends at A", (box) => {
  for (const turn of [undefined, "one-turn"]) {
    const say = (prompt) =>
      box.hook({ hook_event_name: "UserPromptSubmit", session_id: `s-${turn}`, prompt_id: turn, prompt });
    const before = events(box).length;
    for (
      const [prompt, tool] of [["Always use npm", /\bnpm/], ["From now on use pnpm", /pnpm/], [
        "Always use npm",
        /\bnpm/,
      ]]
    ) {
      say(prompt);
      say(prompt);
      const known = box.known();
      assert.equal(known.length, 1);
      assert.match(known[0], tool);
    }
    assert.equal(events(box).length - before, 3);
  }
});

scenario("a late repeat of an earlier turn changes nothing", (box) => {
  const say = (prompt, prompt_id) =>
    box.hook({ hook_event_name: "UserPromptSubmit", session_id: "s", prompt_id, prompt });
  say("Always use npm", "1");
  say("From now on use pnpm", "2");
  say("Always use npm", "1");
  assert.match(box.known().join(), /^[^,]*pnpm$/);
});

scenario("a secret reaches no file and no output, from a prompt, the profile or a command", (box) => {
  box.git(["init", "-q"]);
  const key = ["sk", "ant", "api03", "Zq8Lw2Rt7Yp4Vb9Nm1Kc6Xd3Hf5Gj0SaQw"].join("-");
  const password = "Tr0ub4dor" + "Horse9";
  write(join(box.root, "myprofile.md"), `- Always call the staging API with the header x-api-key: ${key}\n`);
  const output = [
    box.say(`记住，密钥是${key}别外传`).stdout,
    box.say(`Always run migrations with DB_PASSWORD=${password} set`).stdout,
    box.say(`From now on always use postgres://app:${password}@db.example.com/app for local tests`).stdout,
    JSON.stringify(box.run(["remember", `Deploy notes live behind the token ${key}`])),
    box.start().stdout,
    JSON.stringify(box.run(["doctor"])),
  ].join();
  assert.ok(!output.includes(key) && !output.includes(password));
  assert.deepEqual([...box.filesHolding(key), ...box.filesHolding(password)], [join(box.root, "myprofile.md")]);
  box.say("Always hash the password with argon2.");
  assert.match(box.known().join(), /argon2/);
});

scenario("symptoms, questions and a huge log teach nothing and store nothing", (box) => {
  const log = "2027-01-01 12:00:00 WARN worker always retries, never gives up\n".repeat(17_000);
  for (
    const prompt of ["The build always fails on CI, why?", "No, the other file.", "Never mind", "以后都用中文吗？", log]
  ) box.say(prompt);
  assert.deepEqual(events(box), []);
});

scenario("a one-off request leaves the preference standing", (box) => {
  box.say("以后默认使用中文回答。");
  box.say("用英文写一封给客户的邮件。");
  assert.match(box.known().join("|"), /^[^|]*中文回答[^|]*$/);
});

scenario("a settled fact in a reply is kept, quietly, and ranks after the user's word", (box) => {
  assert.equal(box.reply("We decided to use PostgreSQL as the primary datastore.\n\nAll 48 tests pass.").stdout, "");
  box.say("Always use pnpm");
  const known = box.known();
  assert.equal(known.length, 2);
  assert.match(known[1], /PostgreSQL/);
  assert.equal(box.json(["list"])[1].status, "reported");
});
