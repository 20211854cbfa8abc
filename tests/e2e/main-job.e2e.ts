import assert from "node:assert/strict";
import { join } from "node:path";
import { FACT } from "../hosts/support.ts";
import { dongwo, setup, setUpProject } from "../setup/support.ts";
import { RUNTIMES, scenario } from "../support/sandbox.ts";
import { ask, claude, codex } from "./support/clients.ts";
import { callingOnce, textIn } from "./support/model.ts";
import { hearHeadlessRuns, mainJob, shellIsTheAgents, statuses } from "./support/stories.ts";

for (const runtime of RUNTIMES) {
  scenario(
    `on ${runtime}, Claude Code and Codex know what the other was told, and git refuses the profile`,
    async (box) => {
      setUpProject(box, [], { runtime });
      await mainJob(box);
      assert.match(dongwo(box, ["doctor"]), /✓ +claude .*last fired[^]*✓ +codex .*last fired/);
      box.git(["add", "--force", "myprofile.md"]);
      assert.throws(() => box.git(["commit", "-m", "Add my profile"]), /Dongwo[^]*myprofile\.md/);
    },
  );
}

scenario("user-level hooks do the same, in a linked worktree too", async (box) => {
  box.git(["init", "-q"]);
  setup(box, ["--global", "--write-hooks"]);
  await mainJob(box, { at: box.home });
  const cwd = join(box.dir, "tree");
  box.git(["commit", "--allow-empty", "-m", "Start"]);
  box.git(["worktree", "add", cwd]);
  assert.match((await ask(box, codex, "add a spinner", { cwd })).sent, /always use pnpm/);
});

for (const client of [claude, codex]) {
  scenario(
    `${client.name}: a headless run teaches nothing; with both levels of hooks it is answered once`,
    async (box) => {
      setUpProject(box);
      setup(box, ["--global", "--write-hooks"]);
      dongwo(box, ["remember", "Never deploy on Fridays"]);
      const { sent } = await ask(box, client, "From now on always use pnpm", { reply: FACT });
      assert.equal(sent.split("Never deploy on Fridays").length, 2);
      assert.deepEqual(statuses(box), ["confirmed"]);
    },
  );

  scenario(`${client.name}: setup in a linked worktree works there`, async (box) => {
    const cwd = join(box.dir, "tree");
    box.git(["init", "-q"]);
    box.git(["commit", "--allow-empty", "-m", "Start"]);
    box.git(["worktree", "add", cwd]);
    setup(box, ["--root", cwd, "--write-hooks"]);
    dongwo(box, ["remember", "Never deploy on Fridays"]);
    assert.match((await ask(box, client, "add a spinner", { cwd })).sent, /Never deploy on Fridays/);
  });
}

scenario("a Claude Code subagent gets the critical entries, and its task teaches nothing", async (box) => {
  setUpProject(box);
  hearHeadlessRuns(box);
  dongwo(box, ["remember", "Never deploy on Fridays", "--importance", "critical"]);
  const task = { name: "Agent", input: { description: "Look", prompt: "From now on always use yarn" } };
  const { requests } = await ask(box, claude, "delegate this", { answer: callingOnce(task) });
  assert.match(requests.map(textIn).find((text) => !text.includes("delegate this")), /Never deploy on Fridays/);
  assert.deepEqual(statuses(box), ["confirmed"]);
});

scenario("what Claude Code saves from its shell is only reported", (box) => {
  setUpProject(box);
  return shellIsTheAgents(box, claude, (command) => ({ name: "Bash", input: { command } }), ["--allowedTools=Bash"]);
});

scenario("what Codex saves from its shell is only reported", (box) => {
  setUpProject(box);
  return shellIsTheAgents(box, codex, (cmd) => ({ name: "exec_command", input: { cmd } }), ["--model", "mock"]);
});
