// Each client is given the server exactly as setup says.
import assert from "node:assert/strict";
import { join } from "node:path";
import { recordsOf, setup, setUpProject } from "../setup/support.ts";
import { scenario, write } from "../support/sandbox.ts";
import { ask, claude, clientEnvironment, codex } from "./support/clients.ts";
import { callingOnce } from "./support/model.ts";
import { clientProgram } from "./support/tools.ts";

// Codex's own models call tools from a script; one that it does not know calls them directly.
const FLAGS = { claude: ["--allowedTools=mcp__dongwo"], codex: ["--model", "mock"] };

function call(box, client, name, input) {
  const tool = client === claude ? { name: `mcp__dongwo__${name}`, input } : { namespace: "mcp__dongwo", name, input };
  return ask(box, client, "use the memory", { answer: callingOnce(tool), flags: FLAGS[client.name] });
}

function register(box, client, output) {
  const [, words] = new RegExp(`^ *${client.name} (mcp add .*)`, "m").exec(output);
  const env = clientEnvironment(box, client, "http://127.0.0.1:1");
  const { status, stderr } = box.exec("sh", ["-c", `"$0" ${words}`, clientProgram(client.name)], { env });
  assert.equal(status, 0, stderr);
}

async function exchange(box, at) {
  await call(box, claude, "remember", { content: "The staging database is in Frankfurt" });
  await call(box, codex, "remember", { content: "The release branch is cut on Mondays" });
  assert.deepEqual(recordsOf(box, { at }).map(({ status }) => status), ["reported", "reported"]);
  assert.match((await call(box, codex, "search", { query: "staging" })).sent, /"content":"The staging database/);
  assert.match((await call(box, claude, "search", { query: "release" })).sent, /"content":"The release branch/);
}

scenario("both clients save and search over a project's MCP server", (box) => {
  const output = setUpProject(box);
  register(box, claude, output);
  write(join(box.root, ".codex/config.toml"), /mcp_servers\.dongwo = .*/.exec(output)[0]);
  return exchange(box, box.root);
});

scenario("both clients save and search over the user-level MCP server", (box) => {
  box.git(["init", "-q"]);
  const output = setup(box, ["--global"]);
  for (const client of [claude, codex]) register(box, client, output);
  return exchange(box, box.home);
});
