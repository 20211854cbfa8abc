import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULTS } from "../../src/store/settings.ts";
import { parseSettings, withSetting } from "../../src/store/settings-file.ts";
import { seeded } from "../support/random.ts";

test("settings read as people type them", () => {
  const text = "---\r\ncapture: No  # for now\r\nbudget: 4,500\r\ncapacity:\r\n  user: '900'\r\nlanguage: zh-CN";
  assert.deepEqual(parseSettings(text), {
    values: { capture: false, budget: 4500, "capacity.user": 900, language: "zh" },
    problems: [],
  });
});

test("tabs, no-break spaces and one capacity for both targets are understood", () => {
  assert.deepEqual(parseSettings("inject:\u00a0false\ncapacity:\n\tuser: 900").values, {
    inject: false,
    "capacity.user": 900,
  });
  assert.deepEqual(parseSettings("capacity: 900").values, { "capacity.user": 900, "capacity.memory": 900 });
  assert.deepEqual(parseSettings("capacity:"), { values: {}, problems: [] });
});

test("each wrong key or value is named, and the rest still counts", () => {
  const { values, problems } = parseSettings(
    "inject: false\nbudgett: 1\nshare: sometimes\norganizer: https://me:pw@host/v1",
  );
  assert.deepEqual(values, { inject: false });
  assert.equal(problems.length, 3);
  assert.match(problems[0], /Unknown setting "budgett"/);
  assert.match(problems[1], /"share" takes manual \| auto, not "sometimes"/);
  assert.match(parseSettings("capture=false").problems[0], /capture: true/);
});

test("changing a setting keeps comments, line ends and the other settings", () => {
  assert.equal(withSetting("# mine\r\nbudget: 500 # small\r\n", "budget", 900), "# mine\r\nbudget: 900 # small\r\n");
  assert.equal(withSetting("# budget: 4000", "budget", 900), "# budget: 4000\nbudget: 900\n");
  assert.equal(withSetting("capacity:\n  user: 1\n", "capacity.user", 2), "capacity:\n  user: 2\n");
  assert.deepEqual(parseSettings(withSetting("", "organizer", "http://localhost:1/v1")).values, {
    organizer: "http://localhost:1/v1",
  });
});

test("damaged settings give only values of the right type, and never throw", () => {
  const random = seeded(6);
  const text =
    "capture: true\nbudget: 4000\ncapacity:\n  user: 4096\n  memory: 10240\norganizer: claude\nshare: auto\n";
  for (let i = 0; i < 2000; i++) {
    for (const [key, value] of Object.entries(parseSettings(random.damage(text)).values)) {
      assert.equal(typeof value, typeof DEFAULTS[key]);
    }
  }
});
