import assert from "node:assert/strict";
import { test } from "node:test";
import { traitsOf } from "../../src/understand/traits.ts";

function check(examples: Record<string, string[]>, read: (content: string) => string): void {
  for (const [expected, contents] of Object.entries(examples)) {
    for (const content of contents) assert.equal(read(content), expected, content);
  }
}

test("traitsOf() tells the user from the project", () => {
  check({
    "user personal": [
      "I'm on Windows",
      "Keep answers short",
      "Call me Kit",
      "以后都用中文回答",
      "Use tabs in all my projects",
    ],
    "user project": ["I prefer small commits"],
    "memory project": [
      "Always use pnpm",
      "Write comments in English",
      "代码注释使用英文",
      "In this repo I prefer tabs",
    ],
  }, (content) => `${traitsOf(content).target} ${traitsOf(content).scope}`);
});

test("traitsOf() keeps `critical` for risky acts and emphasis", () => {
  check({
    critical: ["Never push without asking", "NEVER use var", "Under no circumstances use var", "不要删除数据库"],
    normal: ["Always use pnpm", "Never use var", "以后都用中文"],
    low: ["I like short answers", "尽量用函数式写法"],
  }, (content) => traitsOf(content).importance);
});
