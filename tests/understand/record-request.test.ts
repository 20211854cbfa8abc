import assert from "node:assert/strict";
import { test } from "node:test";
import { extract } from "../../src/understand/extract.ts";
import { check, found } from "./found.ts";

test("extract() keeps the rule, and not the request to record it", () => {
  check("stated", [
    ["Stage files by name. Can you add that to your project rules?", "Stage files by name"],
    ["add to AGENTS.md that migrations are written by hand", "migrations are written by hand"],
    ["no barrel files, put this in .cursor/rules/style.mdc and then fix the build", "no barrel files"],
    ["日志用占位符，这条写进 CLAUDE.md", "日志用占位符"],
    ["請記到專案的規則裡：測試不要連真的資料庫", "測試不要連真的資料庫"],
    ["can we update the instructions file so you stop adding comments everywhere?", "stop adding comments everywhere"],
    ["create a cursor rule that says to use the logger instead of print", "use the logger instead of print"],
    ["make sure the cursor rules mention that we use tailwind v4", "we use tailwind v4"],
    ["no emojis in the logs and add that to claude.md so the next session knows", "no emojis in the logs"],
    ["Could your memory include that I write commit messages in German?", "I write commit messages in German"],
    ["Is there somewhere you can record that I use Julia for simulations?", "I use Julia for simulations"],
    ["save in memory no summary files unless I ask", "no summary files unless I ask"],
    ["修改规则文件，要求所有新组件都用 TypeScript", "所有新组件都用 TypeScript"],
  ]);
  const jobs = [
    "translate AGENTS.md into Japanese",
    "add a lifecycle rule to the logs bucket",
    "防火墙规则加一条，放行 1883",
    "update CLAUDE.md to describe the new folder layout",
    "edit the rules so that a king can always castle",
    "keep the results in memory so that we avoid hitting the db",
    "更新规则：连续签到七天送积分",
    "update CLAUDE.md to fix the typos",
    "fix the login bug and add that to CLAUDE.md",
    "更新 CLAUDE.md，加上部署步骤",
    "把“每局最多出三张牌”加到规则里",
  ];
  assert.deepEqual(jobs.flatMap(found), []);
});

test("extract() reads a quotation only when the user asks to record it", () => {
  check("stated", [
    ['add to your memory: "never use sed to edit files"', "never use sed to edit files"],
    ["把“不要生成总结文档”写到规则文件里", "不要生成总结文档"],
  ]);
  const others = [
    'the banner should read "never use sed to edit files"',
    `don't add to CLAUDE.md "always use yarn for installs"`,
    'why did you add to CLAUDE.md "always use yarn for installs"?',
    'add to CLAUDE.md that "use the force flag" is never ok',
    "不要把“总是用 yarn 安装依赖”写到 CLAUDE.md 里",
  ];
  assert.deepEqual(others.flatMap(found).filter((line) => /: (?:never use|always use|use|总是)/.test(line)), []);
});

test("extract() keeps the negation of a rule, however its recording is asked for", () => {
  const requests = ["add to CLAUDE.md", "put it in your memory", "update your cursor rules", "add a rule"];
  const links = ["that you", "so you", "so that you", "to say that you", "to make sure you"];
  const bans = ["should not", "must not", "shouldn't", "will not", "don't", "never"];
  const prompts = requests.flatMap((request) =>
    links.flatMap((link) => bans.map((ban) => `${request} ${link} ${ban} use mocks in tests`))
  );
  const learned = prompts.flatMap(extract).map(({ content }) => content);
  assert.ok(learned.length > prompts.length / 2);
  assert.deepEqual(learned.filter((content) => !/not|n't|never/.test(content)), []);
});
