import assert from "node:assert/strict";
import { join } from "node:path";
import { FACT } from "../../hosts/support.ts";
import { dongwo, recordsOf, setup, setUpProject } from "../../setup/support.ts";
import { scenario, write } from "../../support/sandbox.ts";
import { ask } from "../support/clients.ts";
import { callingOnce, textIn } from "../support/model.ts";
import { copilot, dsh, gemini, opencode, qwen } from "../support/other-clients.ts";
import { hearHeadlessRuns, shellIsTheAgents, statuses } from "../support/stories.ts";

const RULE = "Never deploy on Fridays";
const task = { description: "Look", prompt: "From now on always use yarn" };
const shellTool = (name) => (command) => ({ name, input: { command, description: "Save a note" } });

const ROWS = [
  {
    client: gemini,
    shell: [shellTool("run_shell_command"), ["--yolo"]],
    subagent: { name: "invoke_agent", input: { agent_name: "generalist", prompt: task.prompt } },
  },
  { client: qwen, shell: [shellTool("run_shell_command"), ["--yolo"]], subagent: { name: "agent", input: task } },
  {
    client: copilot,
    shell: [shellTool("bash"), ["--allow-all-tools"]],
    subagent: { name: "task", input: { ...task, name: "look", agent_type: "general-purpose" } },
  },
  {
    client: opencode,
    shell: [shellTool("bash")],
    subagent: { name: "task", input: { ...task, subagent_type: "general" } },
  },
  {
    client: dsh,
    shell: [shellTool("bash")],
    subagent: { name: "subagent", input: { ...task, run_in_background: false } },
  },
];

function connect(box, agents, args = ["--root", box.root]) {
  box.git(["init", "-q"]);
  setup(box, [...args, "--write-hooks", ...agents.flatMap((name) => ["--agent", name])]);
}

/** One prompt is answered with the memory once, and teaches its preference and the reply's fact once each. */
async function exchange(box, client, at = box.root) {
  hearHeadlessRuns(box, { at });
  dongwo(box, ["remember", RULE], { at });
  const { requests } = await ask(box, client, "From now on always use pnpm", { reply: FACT });
  assert.equal(textIn(requests.findLast(({ tools }) => tools?.length)).split(RULE).length, 2);
  const learned = recordsOf(box, { at }).map(({ content, evidence }) => `${evidence.length} ${content}`).sort();
  assert.deepEqual(learned, ["1 From now on always use pnpm", `1 ${RULE}`, `1 ${FACT}`]);
  assert.match(dongwo(box, ["doctor"], { at }), new RegExp(`✓ +${client.name} .*last fired`));
}

for (const { client, shell, subagent } of ROWS) {
  const { name } = client;

  scenario(`${name} learns, recalls and keeps facts in an odd path, and runs on after uninstall`, async (box) => {
    box.root = join(box.dir, `项目 it's $HOME`);
    write(join(box.root, "README.md"), "");
    const here = { ...box, exec: (program, args, options) => box.exec(program, args, { cwd: box.root, ...options }) };
    box.git(["init", "-q"], { cwd: box.root });
    setup(here, ["--root", ".", "--write-hooks", "--agent", name]);
    await exchange(here, client);
    setup(here, ["--root", ".", "--uninstall"]);
    assert.doesNotMatch((await ask(here, client, "add a spinner")).sent, /Fridays/);
  });

  scenario(`${name} works from user level`, (box) => {
    connect(box, [name], ["--global"]);
    return exchange(box, client, box.home);
  });

  scenario(`${name} is answered once when it fires user-level, project and Claude Code's hooks`, (box) => {
    connect(box, [name], ["--global"]);
    connect(box, [name, "claude"]);
    return exchange(box, client);
  });

  scenario(`${name}: a subagent's task teaches nothing`, async (box) => {
    connect(box, [name]);
    hearHeadlessRuns(box);
    const { requests } = await ask(box, client, "delegate this", { answer: callingOnce(subagent), flags: shell[1] });
    assert.ok(requests.map(textIn).some((text) => text.includes(task.prompt) && !text.includes("delegate this")));
    assert.deepEqual(statuses(box), []);
  });

  scenario(`${name}: what the agent saves from its shell is only reported`, (box) => {
    connect(box, [name]);
    return shellIsTheAgents(box, client, ...shell);
  });

  scenario(`${name}: the prompt goes through when the script has gone`, async (box) => {
    connect(box, [name]);
    box.exec("rm", ["-r", ".dongwo"]);
    assert.match((await ask(box, client, "add a spinner")).sent, /add a spinner/);
  });
}

for (const client of [opencode, dsh]) {
  scenario(`${client.name}: a headless run teaches nothing by default`, async (box) => {
    setUpProject(box, ["--agent", client.name]);
    await ask(box, client, "From now on always use pnpm", { reply: FACT });
    assert.deepEqual(statuses(box), []);
  });
}
