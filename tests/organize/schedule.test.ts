import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hasWork, pauseAfter } from "../../src/organize/schedule.ts";
import { DEFAULTS } from "../../src/store/settings.ts";
import { articleOf, good, MERGED, until } from "./models.ts";
import { withServer } from "./server.ts";

const MINUTE = 60_000;

function addTwoNotes(box) {
  box.say("Always sign release tags");
  box.say("From now on write docstrings for public functions");
}

test("hasWork waits for five notes, or for half an hour", () => {
  const due = (count, minutes) =>
    hasWork(
      { cache: join(import.meta.dirname, "none") },
      DEFAULTS,
      { notes: { count, since: 0 }, events: 9 },
      minutes * MINUTE,
    );
  assert.deepEqual([due(4, 29), due(5, 0), due(1, 30), due(0, 99)], [false, true, true, false]);
});

test("pauseAfter doubles up to a day, and honours a longer Retry-After", () => {
  const pauses = [pauseAfter(1), pauseAfter(2), pauseAfter(2000), pauseAfter(1, 60 * MINUTE), pauseAfter(1, 1000)];
  assert.deepEqual(pauses.map((ms) => ms / MINUTE), [5, 10, 1440, 60, 5]);
});

withServer("the stop hook starts one organizer when due, and does not wait for it", async (box, server) => {
  await box.organize(["--if-due"]);
  addTwoNotes(box);
  assert.equal(server.calls.length, 0);
  const { promise: released, resolve: release } = Promise.withResolvers();
  server.model = (request) => released.then(() => ({ text: good(request) }));
  assert.equal(box.reply("Done.").stdout, "");
  await until(() => server.calls.length);
  box.reply("Done.");
  assert.equal((await box.organize(["--if-due"])).status, 0);
  assert.match((await box.organize()).stderr, /another run/);
  release();
  await until(() => !fs.existsSync(join(box.memory, ".cache", "organizer.lock")));
  assert.ok(articleOf(box).includes(MERGED));
  await box.organize(["--if-due"]);
  assert.equal(server.calls.length, 1);
});

withServer("after a failure only the user's own command tries again before the pause is over", async (box, server) => {
  addTwoNotes(box);
  const { model } = server;
  server.model = () => ({ status: 429, headers: { "retry-after": "7200" } });
  await box.organize(["--if-due"]);
  await box.organize(["--if-due"]);
  assert.equal(server.calls.length, 1);
  const { failure } = JSON.parse(fs.readFileSync(join(box.memory, ".cache", "organizer.json"), "utf8"));
  assert.ok(failure.retryAt > Date.now() + 100 * MINUTE);
  server.model = model;
  assert.equal((await box.organize()).status, 0);
  assert.match(box.run(["doctor"]).stdout, /last organized/);
});

withServer("a killed organizer does not hold up the next, and one cannot start another", async (box, server) => {
  const { model } = server;
  server.model = () => new Promise(() => {});
  const { child, done } = box.launch(["organize"]);
  await until(() => server.calls.length);
  child.kill("SIGKILL");
  await done;
  server.model = model;
  assert.equal((await box.organize([], { DONGWO_ORGANIZING: "1" })).status, 1);
  assert.equal((await box.organize()).status, 0);
  assert.equal(server.calls.length, 2);
});
