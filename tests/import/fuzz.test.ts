import assert from "node:assert/strict";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { test } from "node:test";
import { readSource } from "../../src/import/plan.ts";
import { Refusal } from "../../src/refusal.ts";
import { formatEvent, parseEvent } from "../../src/store/event-file.ts";
import { seeded } from "../support/random.ts";
import { FIXTURES } from "../support/sandbox.ts";
import { rolloutRows, START, transcriptRow } from "./histories.ts";

const fixture = (path) => fs.readFileSync(join(FIXTURES, path), "utf8");
const jsonLines = (rows) => rows.map((row) => JSON.stringify(row)).join("\n");
const TEXTS = ["Always use pnpm", "以后默认使用中文回答。"];

const SAMPLES = [
  ["claude", "history.jsonl", fixture("history/claude/history.jsonl").split("\n").slice(0, 6).join("\n")],
  [
    "claude",
    "talk.jsonl",
    jsonLines(TEXTS.map((text, i) => transcriptRow({ text, cwd: "/p", session: "s", at: START + i }))),
  ],
  ["codex", "history.jsonl", jsonLines(TEXTS.map((text) => ({ session_id: "s", ts: START / 1000, text })))],
  ["codex", "rollout.jsonl", jsonLines(rolloutRows({ id: "s", cwd: "/p" }, TEXTS))],
  ["ledger", "ledger.jsonl", fixture("samples/python-ledger/ledger.jsonl")],
  ["mnemon", "memories.json", JSON.stringify(JSON.parse(fixture("samples/mnemon/typical/runtime/memories.json")))],
  ...["memory.md", "notes.md", "project/AGENTS.md"].map((
    name,
  ) => ["markdown", basename(name), fixture(`samples/song-memory/${name}`)]),
];

const ODD_VALUES = [null, true, -1, 1e300, "", "\ud800", "1999-99-99", [], [null], {}, { type: 1 }];

/** Valid JSON in which some values have another type. */
const retyped = (random, text) =>
  text.trim().split("\n").map((line) =>
    JSON.stringify(JSON.parse(line, (_, value) => random.below(15) ? value : random.pick(ODD_VALUES)))
  ).join("\n");

async function withReader(source, name, body) {
  const folder = fs.mkdtempSync(join(tmpdir(), "dongwo-test-"));
  const context = { workspace: { project: { root: folder }, stores: [] } };
  try {
    await body((text) => {
      fs.writeFileSync(join(folder, name), text);
      return readSource(context, source, join(folder, name), () => {});
    });
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

for (const [source, name, text] of SAMPLES) {
  test(`${source} reads ${name} alike with a BOM, CRLF, blank lines or no final newline`, () =>
    withReader(source, name, async (read) => {
      const keysIn = async (text) => (await read(text)).items.map(({ key }) => key);
      const clean = await keysIn(text);
      assert.ok(clean.length > 0);
      for (const saved of [`\ufeff${text}`, text.replaceAll("\n", "\r\n"), text.trimEnd(), `\n${text}\n\n`]) {
        assert.deepEqual(await keysIn(saved), clean);
      }
    }));

  test(
    `${source} refuses a damaged ${name}, or finds only what an event can hold`,
    { timeout: 60_000 },
    () =>
      withReader(source, name, async (read) => {
        const random = seeded(text.length);
        for (let round = 0; round < 200; round++) {
          const damaged = source !== "markdown" && round % 2 ? retyped(random, text) : random.damage(text);
          const findings = await read(damaged).catch((error) => assert.ok(error instanceof Refusal, error));
          for (const problem of findings?.problems ?? []) assert.match(problem, /JSON object/);
          for (const { session, time, lines, branches } of findings?.items.filter(({ lines }) => lines.length) ?? []) {
            const event = { id: "e", agent: source, session, turn: "", occurredAt: time, order: 1, lines, branches };
            const stored = parseEvent(`${source}/e`, formatEvent(event)).event;
            assert.deepEqual(stored.lines.map(({ content }) => content), lines.map(({ content }) => content), damaged);
          }
        }
      }),
  );
}
