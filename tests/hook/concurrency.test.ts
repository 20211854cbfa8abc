import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { preference, subjectName } from "../support/corpus.ts";
import { seeded } from "../support/random.ts";
import { filesIn, RUNTIMES, scenario, write } from "../support/sandbox.ts";

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function capture(box, n) {
  const input = JSON.stringify({ hook_event_name: "UserPromptSubmit", session_id: `s${n}`, prompt: preference(n) });
  return box.launch(["hook", "--agent", n % 3 ? "claude" : "codex"], { input, runtime: RUNTIMES[n % RUNTIMES.length] });
}

function assertKept(box, acknowledged) {
  const incremental = box.json(["list", "--all"]);
  const generated = fs.readFileSync(join(box.memory, "preferences.md"), "utf8");
  for (const n of acknowledged) assert.ok(generated.includes(subjectName(n)), `lost ${preference(n)}`);
  assert.deepEqual(filesIn(box.memory).filter((path) => path.endsWith(".tmp")), []);
  assert.deepEqual(box.json(["consolidate"])[0].problems, []);
  assert.deepEqual(box.json(["list", "--all"]), incremental);
}

scenario("64 hooks at once, across runtimes, lose nothing", async (box) => {
  const numbers = Array.from({ length: 64 }, (_, n) => n);
  const results = await Promise.all(numbers.map((n) => capture(box, n).done));
  assert.deepEqual(results.filter(({ status, stderr }) => status !== 0 || stderr), []);
  assertKept(box, numbers);
});

scenario(
  "of 200 hooks killed at random moments, none that finished is lost and no temporary file stays",
  async (box) => {
    const random = seeded(5);
    const started = performance.now();
    await Promise.all([200, 201, 202, 203].map((n) => capture(box, n).done));
    const lifetime = performance.now() - started;
    const acknowledged = [];
    for (let batch = 0; batch < 200; batch += 4) {
      await Promise.all([0, 1, 2, 3].map(async (offset) => {
        const { child, done } = capture(box, batch + offset);
        const timer = offset ? setTimeout(() => child.kill("SIGKILL"), random.next() * lifetime * 1.2) : undefined;
        if ((await done).status === 0) acknowledged.push(batch + offset);
        clearTimeout(timer);
      }));
    }
    assert.ok(acknowledged.length >= 50 && acknowledged.length < 200);
    await pause(350);
    box.start();
    assertKept(box, acknowledged);
  },
);

scenario("of writers that name the same revision, exactly one wins", async (box) => {
  const { id } = box.json(["remember", "Call me Captain"]);
  for (let revision = 1; revision <= 3; revision++) {
    const names = ["Ace", "Boss", "Chief", "Doc", "Earl", "Fox"].map((name) => `Call me ${name}${revision}`);
    const results = await Promise.all(
      names.map((name, i) =>
        box.launch(["replace", id, name, "--revision", String(revision)], { runtime: RUNTIMES[i % RUNTIMES.length] })
          .done
      ),
    );
    const winners = names.filter((_, i) => results[i].status === 0);
    assert.equal(winners.length, 1);
    for (const { status, stderr } of results) if (status) assert.match(stderr, /stale/);
    assert.deepEqual(box.known(), winners);
  }
});

scenario("each runtime accepts the other's caches", (box) => {
  write(join(box.root, "myprofile.md"), "- Call me Captain\n");
  box.say("Always use pnpm");
  const head = () => fs.readFileSync(join(box.memory, ".cache", "head.json"), "utf8");
  const before = head();
  for (const runtime of RUNTIMES) assert.equal(box.json(["list"], { runtime }).length, 2);
  assert.equal(head(), before);
});
