// `organizer: claude`, with the real client against the mock model.
import assert from "node:assert/strict";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { articleOf, BAD_MODELS, fillMemory, good, MERGED, until } from "../organize/models.ts";
import { scenario, write } from "../support/sandbox.ts";
import { claude, clientEnvironment, KEY } from "./support/clients.ts";
import { startModel, textIn } from "./support/model.ts";
import { clientProgram } from "./support/tools.ts";

const requestIn = ({ messages }) => JSON.parse(/^\{"records".*/m.exec(textIn(messages))[0]);

function withClaude(name, body) {
  scenario(name, async (box) => {
    const mock = { model: (request) => ({ text: good(request) }) };
    const { url, requests, close } = await startModel((sent) => mock.model(requestIn(sent)));
    const PATH = `${dirname(clientProgram("claude"))}:${box.env.PATH}`;
    // The last two are what a hook inherits from the conversation that runs it.
    const env = { ...clientEnvironment(box, claude, url), PATH, CLAUDECODE: "1", CLAUDE_CODE_ENTRYPOINT: "cli" };
    const organize = (more) => box.launch(["organize"], { env: { ...env, ...more } }).done;
    try {
      fillMemory(box);
      box.json(["config", "organizer", "claude"]);
      await body(box, Object.assign(mock, { requests, env, organize }));
    } finally {
      await close();
    }
  });
}

withClaude("the stop hook has claude organize, with no tools, hooks, files or session", async (box, mock) => {
  const [privateFile, hookTrace] = [join(box.dir, "private.txt"), join(box.dir, "hook-ran")];
  write(privateFile, "words from a private file");
  write(join(box.root, "CLAUDE.md"), "words from a private file");
  const hooks = { UserPromptSubmit: [{ hooks: [{ type: "command", command: `touch ${hookTrace}` }] }] };
  write(join(box.home, ".claude", "settings.json"), JSON.stringify({ hooks }));
  box.json(["remember", `The glossary is in @${privateFile} now`]);
  box.json(["remember", "Always sign release tags"]);
  box.reply("Done.", { env: mock.env });
  await until(() => articleOf(box).includes(MERGED) && !fs.existsSync(join(box.memory, ".cache", "organizer.lock")));
  assert.equal(mock.requests.length, 1);
  assert.deepEqual(mock.requests[0].tools ?? [], []);
  assert.doesNotMatch(textIn(mock.requests), /words from a private file/);
  assert.ok(!fs.existsSync(hookTrace));
  assert.deepEqual(box.filesHolding("Always sign release tags").filter((path) => !path.startsWith(box.memory)), []);
  assert.deepEqual(fs.readdirSync(mock.env.TMPDIR).filter((name) => name.startsWith("dongwo")), []);
});

withClaude("whatever claude's model does, the last good article stays", async (box, mock) => {
  assert.equal((await mock.organize()).status, 0);
  const article = articleOf(box);
  const failures = { ...BAD_MODELS, slow: [() => new Promise(() => {}), /no answer within 8 s/] };
  for (const [name, [model, cause]] of Object.entries(failures)) {
    mock.model = model;
    const { status, stderr } = await mock.organize(name === "slow" && { DONGWO_ORGANIZER_TIMEOUT: "8" });
    assert.equal(status, 1, name);
    assert.match(stderr.trim().split("\n").at(-1), cause);
    assert.equal(articleOf(box), article, name);
  }
  assert.deepEqual(box.filesHolding(KEY).filter((path) => path.startsWith(box.memory)), []);
  assert.match(box.run(["doctor"]).stdout, /claude, for this project: it gave no answer/);
});
