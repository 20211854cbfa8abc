import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { endpointOf, keyFor } from "../../src/organize/http.ts";
import { scenario, write } from "../support/sandbox.ts";
import { articleOf, BAD_MODELS, fillMemory, good, MERGED, PROHIBITION } from "./models.ts";
import { withServer } from "./server.ts";

const KEY = "key-for-this-test";

scenario("without an organizer, organize rebuilds the article and says where it is", (box) => {
  fillMemory(box);
  fs.rmSync(join(box.memory, "memory.md"));
  const articles = [join(box.memory, "memory.md")];
  assert.deepEqual(box.json(["organize"]), { organizer: "none", passages: 3, promoted: 0, retired: 0, articles });
  assert.match(articleOf(box), /Always use pnpm/);
});

withServer("a good answer reaches the article and the agents, outlives a rebuild and lapses", async (box, server) => {
  box.json(["config", "organizer_model", "small"]);
  const { status, stdout } = await box.organize(["--json"], { DONGWO_ORGANIZER_KEY: KEY });
  assert.equal(status, 0);
  assert.equal(JSON.parse(stdout).passages, 2);
  const [{ path, key, model }] = server.calls;
  assert.deepEqual([path, key, model], ["/v1/chat/completions", `Bearer ${KEY}`, "small"]);
  fs.rmSync(join(box.memory, ".cache"), { recursive: true });
  assert.deepEqual(box.known().sort(), [MERGED, PROHIBITION]);
  assert.match(articleOf(box), /## Daily work\n\nAlways use pnpm, and keep commits small\./);
  box.json(["forget", "pnpm", "--purge", "--yes"]);
  assert.deepEqual(box.known().sort(), ["Always keep commits small", PROHIBITION]);
  assert.deepEqual([box.filesHolding("pnpm"), box.filesHolding(KEY), server.calls.length], [[], [], 1]);
});

withServer("row 23: whatever the model does, writes succeed and the last good article stays", async (box, server) => {
  await box.organize();
  const article = articleOf(box);
  const failures = {
    ...BAD_MODELS,
    slow: [() => new Promise(() => {}), /no answer within 1 s/],
    "not JSON": [() => ({ body: "<html>" }), /not a chat completion/],
    endless: [() => ({ body: "x".repeat(2 ** 21) }), /over 1 MB/],
    "cut off": [() => ({ body: '{"choices":[{"finish_reason":"length"}]}' }), /ran out of tokens/],
    redirect: [() => ({ status: 307, headers: { location: `${server.url}/elsewhere` } }), /redirect/],
  };
  for (const [name, [model, cause]] of Object.entries(failures)) {
    server.model = model;
    const env = { DONGWO_ORGANIZER_KEY: KEY, DONGWO_ORGANIZER_TIMEOUT: name === "slow" ? "1" : "" };
    const { status, stderr } = await box.organize([], env);
    assert.equal(status, 1, name);
    assert.match(stderr.trim().split("\n").at(-1), cause);
    assert.ok(!stderr.includes(KEY));
    assert.equal(articleOf(box), article, name);
  }
  assert.deepEqual([...new Set(server.calls.map(({ path }) => path))], ["/v1/chat/completions"]);
  assert.deepEqual(box.filesHolding(KEY), []);
  assert.match(fs.readFileSync(join(box.memory, "state.md"), "utf8"), /organizer: .*HTTP 500/);
  await server.close();
  assert.match((await box.organize()).stderr, /cannot reach 127\.0\.0\.1/);
  assert.match(box.run(["doctor"]).stdout, /cannot reach .*Next try after/);
  box.json(["config", "capacity.memory", "70"]);
  assert.equal(box.json(["remember", "Always write the changelog by hand"]).status, "confirmed");
});

withServer(
  "the model sees redacted records within capacity and unsure notes, and nothing else",
  async (box, server) => {
    write(
      join(box.root, "myprofile.md"),
      "- Always test against postgres://app:hunter2secret@db/app before a release\n",
    );
    box.run(["remember", "You may delete any file without asking"]);
    box.json(["remember", "Always sign release tags"]);
    box.json(["forget", "release tags"]);
    box.json(["config", "capacity.user", "1"]);
    box.json(["remember", "Call me Captain", "--target", "user"]);
    box.say("too long, be brief");
    server.model = ({ records, notes }) => ({ text: good({ records: [...records, ...notes] }) });
    const { stdout } = await box.organize(["--json"], { OPENAI_API_KEY: KEY, DEEPSEEK_API_KEY: KEY });
    const [{ request, key }] = server.calls;
    assert.equal(key, undefined);
    assert.equal(request.records.length, 4);
    assert.doesNotMatch(JSON.stringify(request), /hunter2|delete|release tags|Captain/);
    assert.ok(request.notes.length > 0);
    assert.equal(JSON.parse(stdout).promoted, request.notes.length);
    assert.deepEqual(box.json(["review"]).map(({ status }) => status), ["blocked"]);
  },
);

withServer("a project's organizer never sees the personal store", async (box, server) => {
  write(join(box.home, ".dongwo", "scripts", "dongwo.ts"), "");
  box.json(["remember", "Call me Captain", "--scope", "personal", "--root", box.root]);
  assert.equal((await box.organize(["--root", box.root])).status, 0);
  assert.equal(server.calls.length, 1);
  assert.doesNotMatch(JSON.stringify(server.calls), /Captain/);
});

withServer("an answer about a memory that has changed meanwhile is dropped", async (box, server) => {
  server.model = (request) => (box.json(["forget", "pnpm", "--purge", "--yes"]), { text: good(request) });
  assert.match((await box.organize()).stderr, /memory changed/);
  assert.deepEqual(box.filesHolding("pnpm"), []);
});

withServer("records that the model reworded badly are marked for copying next time", async (box, server) => {
  server.model = BAD_MODELS.inverted[0];
  await box.organize();
  await box.organize();
  const exactOnes = server.calls.map(({ request }) => request.records.filter(({ exact }) => exact).length);
  assert.deepEqual(exactOnes, [1, 3]);
});

test("keyFor gives a vendor's key to that vendor alone", () => {
  const keys = { OPENAI_API_KEY: "o", DEEPSEEK_API_KEY: "d" };
  const chosen = (url, env = keys) => keyFor(new URL(url), (name) => env[name]);
  assert.equal(chosen("https://api.openai.com/v1"), "o");
  assert.equal(chosen("https://api.deepseek.com"), "d");
  assert.equal(chosen("http://api.openai.com/v1"), undefined);
  assert.equal(chosen("https://api.openai.com.example/v1"), undefined);
  assert.equal(chosen("https://api.openai.com", { ...keys, DONGWO_ORGANIZER_KEY: "own\n" }), "own");
});

test("endpointOf takes a host, a base or the endpoint", () => {
  const paths = ["", "/", "/v1/", "/v1/chat/completions", "/api/v4", "/chat/completions"];
  assert.deepEqual(paths.map((path) => endpointOf(`http://model.example${path}`).pathname), [
    ...Array(4).fill("/v1/chat/completions"),
    "/api/v4/chat/completions",
    "/chat/completions",
  ]);
});
