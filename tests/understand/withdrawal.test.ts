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
