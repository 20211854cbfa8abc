import assert from "node:assert/strict";
import { test } from "node:test";
import { injectedAfter } from "../learning/cases.ts";
import { found } from "./found.ts";

test("a rule is withdrawn in plain words, and the withdrawal is no rule itself", () => {
  const pairs = [
    ["Never use third-party fonts", "My rule on third-party fonts is obsolete, please drop it."],
    ["Always talk like a pirate", "ok the pirate thing got old, forget it"],
    ["Always run glslang on shaders", "You don't have to follow the glslang rule any more."],
    ["From now on end every answer with a glossary", "forget my glossary request please"],
    ["以后动手前都先画时序图", "之前让你先画时序图的规矩，到今天为止"],
    ["以后回答都不要提价格", "不提价格那条撤掉"],
  ];
  for (const turns of pairs) {
    assert.equal(injectedAfter({ turns: turns.slice(0, 1) }).length, 1, turns[0]);
    assert.deepEqual(injectedAfter({ turns }), [], turns[1]);
  }
});

test("a job or a rule that only has the words of a withdrawal takes nothing back", () => {
  const prompts = [
    "Rule 4 in the firewall config blocks the printer, remove it",
    "Always tell me when you've skipped part of what I asked",
    "把那条订单撤掉",
  ];
  for (const prompt of prompts) assert.ok(!found(prompt).join().includes("withdrawal:"), prompt);
});

test("a job, a curt reminder or an exception on the subject of a rule leaves the rule in force", () => {
  const pairs = [
    ["Always write unit tests", "Remove the unit tests I asked for."],
    ["Always review each merge request", "Withdraw the merge request."],
    ["From now on use Vitest", "go back to the Jest config and fix it"],
    ["Always use pnpm", "You keep going back to npm."],
    ["Always use pnpm", "Go back to npm to reproduce the bug."],
    ["Always use Python for scripts", "Change of plan, write this script in bash."],
    ["Never use lodash", "Remove the lodash imports I banned."],
    ["Always write docs in LaTeX", "Always send docs as PDF."],
    ["以后都用 uv", "你又换回 pip 了"],
    ["以后都要写注释", "注释那句删掉。"],
    ["以后都用中文回复我", "说了多少次了，用中文！"],
    ["以后格式化改用 ruff", "以后前端格式化用 prettier"],
  ];
  for (const turns of pairs) assert.ok(injectedAfter({ turns }).includes(turns[0]), turns[1]);
});

test("a change of mind replaces a rule, though it does not say that it lasts", () => {
  const pairs = [
    [
      "Always keep commit subjects under 50 characters",
      "I changed my mind, commit subjects can be up to 72 characters",
    ],
    ["From now on use Jest", "Let's go back to Vitest"],
    ["以后前端依赖都用 pnpm", "前端依赖还是换回 npm 吧"],
  ];
  for (const turns of pairs) {
    assert.deepEqual(injectedAfter({ turns }).map((entry) => turns[1].endsWith(entry)), [true], turns[1]);
    assert.deepEqual(injectedAfter({ turns: turns.slice(1) }), []);
  }
});
