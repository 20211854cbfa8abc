// The plugins as setup writes them, called with captured arguments over several turns.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { dongwo, read, recordsOf, setUpProject } from "../setup/support.ts";
import { scenario, write } from "../support/sandbox.ts";
import { FACT, payload } from "./support.ts";

const PNPM = "From now on always use pnpm";
const contents = (box) => recordsOf(box).map(({ content }) => content).sort();

/** Its hooks inherit this process's environment, so they are given the sandbox's home. */
function load(box, file) {
  const copy = join(box.dir, "plugin.mjs");
  write(copy, read(file).replace(/(ommand": ")/g, `$1HOME=${box.home} `));
  return import(copy);
}

scenario("the dsh plugin sends the snapshot, then changes, then the snapshot after compaction", async (box) => {
  setUpProject(box, ["--agent", "dsh"]);
  dongwo(box, ["remember", "Never deploy on Fridays"]);
  const [folder, on] = [join(box.home, ".dsh"), {}];
  const plugin = await load(box, join(folder, fs.readdirSync(folder).find((name) => name.endsWith(".mjs"))));
  plugin.apply({ on: (event, handler) => on[event] = handler });
  const { header } = payload("dsh-pre-step", box);
  async function step(text, changes = {}, name = "dsh-pre-step") {
    const { header, messages: [typed], turn } = payload(name, box);
    const messages = text ? [{ ...typed, content: [{ type: "text", text }] }] : [];
    const agent = { session: { header: { ...header, ...changes } } };
    const decision = await on["agent/pre-step"]({ agent, messages, turn }, () => ({ kind: "enter", messages }));
    return decision.messages[messages.length]?.content[0].text ?? "";
  }
  assert.match(await step("fix the test"), /Fridays/);
  assert.equal(await step(""), "");
  assert.doesNotMatch(await step(PNPM), /Fridays/);
  assert.equal(await step("From now on always use tabs", { id: "other", cwd: `${box.root}-two` }), "");
  await step("From now on always use yarn", {}, "dsh-pre-step-subagent");
  on["session/event"]({ header }, { type: "compaction/summary" });
  assert.match(await step(""), /Fridays/);
  const message = payload("dsh-assistant-message", box);
  message.data.message.content[0].text = FACT;
  on["session/event"]({ header }, message);
  await on["agent/turn-stopping"]({ agent: { session: { header } } });
  assert.deepEqual(contents(box), [PNPM, "Never deploy on Fridays", FACT]);
});

scenario("the OpenCode plugin keeps the whole memory in every request, and finishes before exit", async (box) => {
  setUpProject(box, ["--agent", "opencode"]);
  dongwo(box, ["remember", "Never deploy on Fridays"]);
  const plugin = await load(box, join(box.root, ".opencode/plugins/dongwo.js"));
  assert.deepEqual(Object.values(plugin).map((value) => typeof value), ["function"]);
  const toasts = [];
  const client = {
    session: { get: () => Promise.resolve({ data: {} }) },
    tui: { showToast: ({ body }) => Promise.resolve(toasts.push(body.message)) },
  };
  const on = await plugin.DongwoPlugin({ client, directory: box.root });
  const { input, output: { parts: [part] } } = payload("opencode-chat.message", box);
  async function say(text) {
    const system = [];
    await on["chat.message"](input, {
      parts: [{ ...part, text }, { ...part, text: "Always use yarn", synthetic: true }],
    });
    await on["experimental.chat.system.transform"](input, { system });
    return system.join();
  }
  const first = await say("fix the test");
  assert.match(first, /Fridays/);
  assert.equal(await say("and the next one"), first);
  await say(PNPM);
  assert.match(toasts.join(), /learned/);
  dongwo(box, ["remember", "Indent with tabs"]);
  assert.match(await say("continue"), /Fridays[^]*tabs/);
  await on["experimental.text.complete"](payload("opencode-text.complete", box).input, { text: FACT });
  on.event(payload("opencode-session.idle", box));
  await on.dispose();
  assert.deepEqual(contents(box), [PNPM, "Indent with tabs", "Never deploy on Fridays", FACT]);
});
