import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { seeded } from "../support/random.ts";
import { onEachRuntime } from "./serve.ts";

const TEXT = "Never push without asking";
const READS = ["/", "/api/overview", "/api/records", "/api/record", "/api/clearing"];
const WRITES = ["remember", "replace", "confirm", "forget", "purge", "clear", "configure", "organize"];

function message(method, target, headers, body = "") {
  const all = { "Content-Type": "application/json", "Content-Length": body.length, Connection: "close", ...headers };
  const lines = Object.entries(all).flatMap(([name, value]) => value === undefined ? [] : `${name}: ${value}\r\n`);
  return `${method} ${target} HTTP/1.1\r\n${lines.join("")}\r\n${body}`;
}

onEachRuntime("a request that is not the page's own reads and changes nothing", async (box, start) => {
  const { id } = box.json(["remember", TEXT]);
  const before = [box.json(["list", "--all"]), box.json(["config"])];
  const { link, token, raw, call } = await start();
  const body = JSON.stringify({ id, content: "Always use tabs", scope: "project", key: "inject", value: false });
  const strangers = [
    ["", {}],
    ["token=", {}],
    [`token=${"0".repeat(token.length)}`, {}],
    [`token=${token.slice(0, -1)}`, {}],
    [`token=${token}0`, {}],
    ["", { Cookie: `token=${token}` }],
    [`token=${token}`, { Host: `example.com:${link.port}` }],
    [`token=${token}`, { Host: "127.0.0.1:1" }],
    [`token=${token}`, { Host: undefined }],
    [`token=${token}`, { Origin: "https://example.com" }],
    [`token=${token}`, { Origin: `${link.origin}.example.com` }],
    [`token=${token}`, { Origin: "http://127.0.0.1:1" }],
    [`token=${token}`, { Origin: "null" }],
  ];
  for (const [query, given] of strangers) {
    const headers = { Host: link.host, ...given };
    for (
      const request of [
        ...READS.map((path) => message("GET", `${path}?id=${id}&${query}`, headers)),
        ...WRITES.map((route) => message("POST", `/api/${route}?${query}`, headers, body)),
        message("OPTIONS", `/api/clear?${query}`, headers),
      ]
    ) {
      const { status, text } = await raw(request);
      assert.ok(status === 403 || status === 400 && !headers.Host, `${status} for ${request}`);
      assert.doesNotMatch(text, new RegExp(`push|${token}|<script|access-control`, "i"));
    }
  }
  assert.deepEqual([box.json(["list", "--all"]), box.json(["config"])], before);
  assert.equal((await call("records", undefined, { Origin: link.origin })).body.records[0].content, TEXT);
});

onEachRuntime("the page is served under a strict policy, and holds no memory itself", async (box, start) => {
  box.json(["remember", TEXT]);
  const response = await fetch((await start()).link);
  const policy = response.headers.get("content-security-policy");
  assert.match(policy, /^default-src 'none'; script-src 'sha256-[^' ]+'; .*frame-ancestors 'none'/);
  assert.doesNotMatch(policy, /unsafe|\*|http/);
  assert.equal(response.headers.get("cache-control"), "no-store");
  assert.equal(response.headers.get("referrer-policy"), "no-referrer");
  assert.deepEqual((await response.text()).match(/https?:\/\/[\w.]+/g), ["http://www.w3.org"]);
});

onEachRuntime("oversized and malformed requests get a 4xx and change nothing", async (box, start) => {
  const { id } = box.json(["remember", TEXT]);
  const before = box.json(["list", "--all"]);
  const { link, token, raw, call } = await start();
  const cases = [
    [413, "remember", { content: "x".repeat(70_000) }],
    [413, "remember", "x".repeat(5_000_000)],
    [414, `records?q=${"x".repeat(9000)}`],
    [415, "remember", { content: "Use tabs" }, { "Content-Type": "text/plain" }],
    [400, "remember", { content: "x".repeat(3000) }],
    [400, "remember", new Uint8Array([...Buffer.from('{"content":"Use '), 0xff, 0x22, 0x7d])],
    ...["", "{", "null", "[]", "7", "[".repeat(30_000), "{}"].map((body) => [400, "remember", body]),
    [400, "remember", { content: "Use tabs", importance: { toString: 1 } }],
    [400, "forget", { id: "push" }],
    [400, "forget", { id, revision: "1" }],
    [400, "clear", {}],
    [400, "configure", { key: "organizer", value: "claude" }],
    [400, "configure", { key: "inject", value: "perhaps" }],
    [400, "records?offset=-1"],
    [404, "forget", { id: "0123456789" }],
    [404, "constructor"],
    [405, `forget?id=${id}`],
    [409, "forget", { id, revision: 7 }],
  ];
  for (const [expected, ...request] of cases) {
    const { status, body } = await call(...request);
    assert.equal(status, expected, JSON.stringify(request).slice(0, 100));
    assert.match(body.error, /^.+$/);
  }
  const chunked = { Host: link.host, "Content-Length": undefined, "Transfer-Encoding": "chunked" };
  const post = (headers, body) => message("POST", `/api/remember?token=${token}`, headers, body);
  for (
    const request of [
      "nonsense\r\n\r\n",
      message("GET", "//[", { Host: link.host }),
      message("GET", `/../config.yaml?token=${token}`, { Host: link.host }),
      message("GET", `/?token=${token}`, { Host: link.host, Padding: "x".repeat(20_000) }),
      post({ Host: link.host, "Content-Length": "many" }),
      post(chunked, `${`8000\r\n${"x".repeat(0x8000)}\r\n`.repeat(3)}0\r\n\r\n`),
      post(chunked, "zz\r\n"),
    ]
  ) {
    const { status } = await raw(request);
    assert.ok(status >= 400 && status < 500, `${status} for ${request.slice(0, 200)}`);
  }
  assert.deepEqual(box.json(["list", "--all"]), before);
  assert.equal((await call("overview")).status, 200);
});

onEachRuntime("no body or query makes the server fail", async (box, start) => {
  const { id } = box.json(["remember", TEXT]);
  const { call, output } = await start();
  const random = seeded(6);
  const names = "id revision content target importance scope branches key value q status offset since __proto__".split(
    " ",
  );
  const values = [
    id,
    id,
    1,
    -1,
    1e99,
    null,
    true,
    "",
    "\ud800",
    "user",
    "low",
    "inject",
    "Use tabs",
    [],
    ["a"],
    [1],
    {},
  ];
  for (let round = 0; round < 250; round++) {
    const fields = names.filter(() => random.next() < 0.3).map((name) => [name, random.pick(values)]);
    const body = JSON.stringify(Object.fromEntries(fields));
    const request = round % 2
      ? [random.pick(WRITES), random.next() < 0.3 ? random.damage(body) : body]
      : [`${random.pick(READS.slice(1)).slice(5)}?${random.damage(String(new URLSearchParams(fields)))}`];
    const answer = await call(...request);
    assert.ok(answer.status < 500, `${JSON.stringify(answer)} for ${request}`);
  }
  assert.equal(output.stderr, "");
});
