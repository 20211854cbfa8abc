// The payloads were captured from the real clients, except Cursor's, which follow its documentation.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { HOSTS } from "../../src/hosts/table.ts";
import { readTurn } from "../../src/hosts/turn.ts";
import { seeded } from "../support/random.ts";
import { FIXTURES, scenario, write } from "../support/sandbox.ts";
import { FACT, payload } from "./support.ts";

const PNPM = "From now on always use pnpm";
const jsonLines = (...rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
const contents = (box) => box.json(["list", "--all"]).map(({ content }) => content);

function send(box, name, changes = {}, options = {}) {
  const { stdout } = box.hook({ ...payload(name, box), ...changes }, { agent: name.split("-")[0], ...options });
  return stdout ? JSON.parse(stdout) : undefined;
}

const nested = (output) => output.hookSpecificOutput.additionalContext;
const ROWS = [
  ["claude-UserPromptSubmit", "claude-SessionStart", nested],
  ["codex-UserPromptSubmit", "codex-SessionStart", nested],
  ["gemini-BeforeAgent", "gemini-SessionStart", nested],
  ["qwen-UserPromptSubmit", "qwen-SessionStart", nested],
  ["copilot-UserPromptSubmit", "copilot-SessionStart", (output) => output.additionalContext],
  ["cursor-beforeSubmitPrompt-from-docs", "cursor-sessionStart-from-docs", (output) => output.additional_context],
];

for (const [prompt, start, contextOf] of ROWS) {
  scenario(`${prompt} teaches, and ${start} gets the memory in its client's shape`, (box) => {
    send(box, prompt, { prompt: PNPM, submitted_prompt: PNPM });
    assert.match(contextOf(send(box, start)), /^<dongwo-memory>[^]*use pnpm/);
    assert.deepEqual(fs.readdirSync(join(box.memory, "inbox")), [prompt.split("-")[0]]);
  });
}

scenario("echoed blocks, generated prompts and subagents' tasks teach nothing", (box) => {
  send(box, "gemini-BeforeAgent-echo", { prompt: `<hook_context>${PNPM}</hook_context>\n\nfix the test` });
  send(box, "qwen-UserPromptSubmit", { prompt: PNPM, submitted_prompt: "summarise @notes.md" });
  send(box, "qwen-UserPromptSubmit-toolresult", { prompt: PNPM });
  for (const agent of ["codex", "copilot"]) send(box, `${agent}-UserPromptSubmit-subagent`, { prompt: PNPM });
  assert.deepEqual(contents(box), []);
  box.say(PNPM);
  assert.equal(send(box, "qwen-UserPromptSubmit-toolresult"), undefined);
});

scenario("Copilot and Cursor are answered once, in their own shape, when they run Claude Code's hook too", (box) => {
  const asCopilot = { env: { COPILOT_CLI: "1" } };
  const twice = (name, options) =>
    ["claude", name.split("-")[0]].map((agent) => send(box, name, { prompt: PNPM }, { ...options, agent }));
  assert.deepEqual(twice("copilot-UserPromptSubmit", asCopilot).map((output) => Object.keys(output ?? {})), [
    ["additionalContext"],
    [],
  ]);
  const [first, second] = twice("cursor-beforeSubmitPrompt-from-docs", { cwd: box.home });
  assert.deepEqual([first.continue, first.additional_context.includes("pnpm"), second], [true, true, undefined]);
  assert.deepEqual(fs.readdirSync(join(box.memory, "inbox")).sort(), ["copilot", "cursor"]);
  assert.match(nested(send(box, "claude-SessionStart", {}, asCopilot)), /pnpm/);
});

for (
  const [name, field] of [["qwen-Stop", "last_assistant_message"], ["cursor-afterAgentResponse-from-docs", "text"]]
) {
  scenario(`${name} keeps the reply's fact, and prints nothing`, (box) => {
    assert.equal(send(box, name, { [field]: FACT, user_email: "someone@example.com" }), undefined);
    assert.deepEqual([contents(box), box.filesHolding("someone@")], [[FACT], []]);
  });
}

for (
  const [prompt, hook_event_name] of [["copilot-UserPromptSubmit", "PreCompact"], ["gemini-BeforeAgent", "PreCompress"]]
) {
  scenario(`after ${hook_event_name}, the next prompt gets the snapshot again`, (box) => {
    box.say(PNPM);
    const knows = () => JSON.stringify(send(box, prompt, { prompt: "fix the test" })).includes("pnpm");
    assert.deepEqual([knows(), knows()], [true, false]);
    assert.equal(send(box, prompt, { hook_event_name }), undefined);
    assert.ok(knows());
  });
}

scenario("Gemini's reply comes from the transcript, not from its garbled field", (box) => {
  const transcript_path = join(box.dir, "chat.jsonl");
  write(
    transcript_path,
    `${jsonLines({ ...payload("gemini-transcript-reply", box), content: FACT }, { $set: {} })}{"torn`,
  );
  send(box, "gemini-AfterAgent", { transcript_path, prompt_response: "The API now uses Redis for caching." });
  assert.deepEqual(contents(box), [FACT]);
});

scenario("Copilot's reply is awaited, past the previous turn's and a subagent's", async (box) => {
  const transcript_path = join(box.dir, "events.jsonl");
  const reply = (content, more) => ({ ...payload("copilot-transcript-reply", box), data: { content }, ...more });
  write(transcript_path, jsonLines({ type: "user.message" }, reply("Old.", { timestamp: "2020-01-01T00:00:00Z" })));
  const awaited = HOSTS.find(({ name }) => name === "copilot").reply({
    ...payload("copilot-Stop", box),
    transcript_path,
  });
  setTimeout(() => {
    fs.appendFileSync(
      transcript_path,
      jsonLines({ type: "user.message" }, reply(FACT), reply("Child.", { agentId: "a" })),
    );
  }, 20);
  assert.equal(await awaited, FACT);
});

test("a payload with fields of any type is read, or refused by name", () => {
  const [random, names] = [seeded(7), fs.readdirSync(join(FIXTURES, "payloads")).map((name) => name.slice(0, -5))];
  for (let i = 0; i < 3000; i++) {
    const fields = payload(random.pick(names), { root: "/nowhere", home: "/nowhere" });
    fields[random.pick(Object.keys(fields))] = random.pick([null, 1, [], [null], {}, "", "constructor", true]);
    let turn;
    try {
      turn = readTurn(fields, random.pick(HOSTS).name);
    } catch (error) {
      assert.match(error.message, /^the payload/);
    }
    if (turn) {
      assert.deepEqual([typeof turn.prompt, typeof turn.session, typeof (turn.folder ?? "")], Array(3).fill("string"));
    }
  }
});
