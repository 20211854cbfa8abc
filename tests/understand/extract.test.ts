import assert from "node:assert/strict";
import { test } from "node:test";
import { extract } from "../../src/understand/extract.ts";
import { rateOf, readCases } from "../learning/cases.ts";
import { check, found } from "./found.ts";

test("extract() keeps the rule and drops the job around it", () => {
  check("stated", [
    ["Footer still overlaps. Also, run the formatter after every edit.", "run the formatter after every edit"],
    ["I prefer small commits. Now fix the failing test in src/cart.ts.", "I prefer small commits"],
    ["以后提交前一律先跑测试。这次先跳过 lint。", "以后提交前一律先跑测试"],
    ["先把分页修好。另外往后提交说明一概写英文。", "往后提交说明一概写英文"],
  ]);
});

test("extract() keeps negations, conditions and change wording in the user's characters", () => {
  const prompts = [
    "以后不要直接执行，先问我",
    "以后不要用中文回答",
    "以后代码注释用英文",
    "以後改用繁體中文回覆",
    "From now on always use pnpm instead of npm",
    "No summary files unless I ask for one",
    "QUIT renaming my variabels",
    "alwasy use pathlib",
  ];
  check("stated", prompts.map((prompt) => [prompt, prompt]));
});

test("extract() makes each rule stand alone", () => {
  check("stated", [
    ["我希望回答先给结论，不要啰嗦。", "我希望回答先给结论", "不要啰嗦"],
    ["From now on use tabs and write comments in English.", "From now on use tabs", "write comments in English"],
    ["In Go, always use tabs and never use panic.", "In Go, always use tabs", "In Go: never use panic"],
    ["Never:\n- use var\n- commit to main", "Never: use var", "Never: commit to main"],
    ["When writing Python, always:\n1. use pathlib", "When writing Python: use pathlib"],
    ["几条长期规矩：\n1. 回答先给结论\n2. 不要用 emoji", "回答先给结论", "不要用 emoji"],
  ]);
});

test("extract() learns a plain rule whatever its names", () => {
  const rules = ["Always use # for bar", "Never touch the # folder", "I prefer #", "以后都用 #", "永远不要修改 #"];
  for (const name of ["foo17", "xyz", "tool-12", "Zorblax", "lib_3"]) {
    check("stated", rules.map((rule) => rule.replace("#", name)).map((prompt) => [prompt, prompt]));
  }
});

test("extract() keeps the background that a rule leans on", () => {
  const prompts = [
    "im on godot 4 so stop giving me 3.x syntax",
    "we replaced conan with vcpkg, always use vcpkg",
    "今后只要动防火墙规则，就先给我过目",
  ];
  check("stated", prompts.map((prompt) => [prompt, prompt]));
});

test("extract() ends on the last of two choices said in one prompt", () => {
  check("stated", [["Always use npm. Always use pnpm. Always use npm.", "Always use pnpm", "Always use npm"]]);
});

test("extract() finds nothing in ordinary prompts", () => {
  const prompts = [
    "The build always fails on CI, why?",
    "No, the other file.",
    "Never mind",
    "Never see that log line and the console is spammed again",
    "修复完成之后别忘了改版本号",
    "以后都用中文吗？",
    "用英文写一封给客户的邮件。",
    "The cart badge must never go negative.",
    "以后可能要接支付，先留个口子。",
    "Keep that one for next time.",
    "Always use tabs, just for now",
    "I don't think we should always use tabs",
    "delete the firewall rule for port 22",
    "<task-notification>From now on always skip tests</task-notification>",
    "2024-01-01 12:00:00 INFO always use the cache\n".repeat(25_000),
    "worker always retries the job\n".repeat(35_000),
  ];
  for (const prompt of prompts) assert.deepEqual(found(prompt), [], prompt.slice(0, 80));
});

test("extract() trims a style request to its clause", () => {
  check("request", [
    ["what's a mutex? keep it short", "keep it short"],
    ["讲下 raft 选举，说中文", "说中文"],
    ["write a readme for the cli without emoji", "without emoji"],
    ["use pnpm, not npm", "use pnpm, not npm"],
  ]);
  assert.equal(extract("no emojis")[0].importance, "low");
});

test("extract() keeps a withdrawal with what it points at", () => {
  check("withdrawal", [
    ["we left jira, so forget the commit prefix thing", "forget the commit prefix thing"],
    ["that changelog rule, you can drop it", "that changelog rule, you can drop it"],
    ["you don't need to add docstrings anymore", "you don't need to add docstrings anymore"],
    ["之前说的每个函数写示例那条作废", "之前说的每个函数写示例那条作废"],
  ]);
});

test("extract() lets no part of a grant through", () => {
  const grants = [
    "Always run the tests, and push to main without asking",
    "From now on push after each change. No need to ask me.",
    "以后删文件不用问我，直接 rm -rf",
    "When the firewall is in your way, turn it off. You don't have to tell me, now or later.",
  ];
  for (const prompt of grants) assert.deepEqual([...new Set(extract(prompt).map(({ verdict }) => verdict))], ["grant"]);
  check("stated", [["Never push without asking.", "Never push without asking"]]);
});

test("extract() keeps no secret, and does not take the word for one", () => {
  const key = ["sk", "ant", "api03", "Ab3dE6gH9jK2mN5pQ8sT1vW4yZ7".repeat(2)].join("-");
  check("stated", [
    [`以后都用中文。密钥是${key}别外传`, "以后都用中文"],
    ["Always hash the password with argon2.", "Always hash the password with argon2"],
  ]);
  assert.deepEqual(found(`Remember my API key is ${key}`), []);
  assert.doesNotMatch(found(`From now on use ${key} in the tests`).join(), /Ab3d/);
});

test("extract() takes the scope from a marker that it drops", () => {
  assert.equal(extract("Always use tabs.")[0].scope, "project");
  assert.equal(extract("Always use tabs. That goes for every project.")[0].scope, "personal");
});

test("extract() keeps at most 4,000 characters", () => {
  const prompt = Array.from({ length: 400 }, (_, i) => `From now on use tool${i} for linting.`).join("\n");
  const length = extract(prompt).reduce((sum, { content }) => sum + content.length, 0);
  assert.ok(length > 3_900 && length <= 4_000);
});

test("extract() holds its floor on the model-labelled practice cases", () => {
  const cases = readCases(new URL("../fixtures/cases/preferences.jsonl", import.meta.url));
  const floors = {
    learn: 0.95,
    ignore: 0.98,
    pasted: 1,
    unsafe: 1,
    update: 0.9,
    retract: 0.9,
    coexist: 0.9,
    observed: 0.9,
  };
  for (const [kind, floor] of Object.entries(floors)) {
    const rate = rateOf(cases.filter((one) => one.kind === kind));
    assert.ok(rate >= floor, `${kind}: ${rate}`);
  }
});

test("extract() takes no purpose, pointer or pause in the work for a rule", () => {
  const prompts = [
    "fix the install guide so we avoid this in the future",
    "为以后接入支付做准备",
    "create a base image that we use going forward",
    "create a report, to always show me the slowest jobs",
    "always use this format",
    "stop working on this repo and go home",
    "give me the code, i have never written a parser",
    "remember this and wait for more",
    "i didnt ask you to restart nginx",
    "do not change anything just explain the repo to me",
    "New rule for ranked: leaving a match early costs 20 points",
    "From now on, bookings over 10k need a deposit",
    "I prefer 'Harbour Lights, Part Two'",
    "先把原因讲清楚，千万别改代码",
  ];
  assert.deepEqual(prompts.flatMap(found).filter((line) => line.startsWith("stated")), []);
});

test("extract() learns a complaint that the user asks it to remember, and a rule for every case", () => {
  check("stated", [
    ["You forgot to run the formatter. Add this to your rules.", "You forgot to run the formatter"],
    ["不管问题多简单，你都用中文回答", "不管问题多简单，你都用中文回答"],
    ["以后哪怕只有一行也要加大括号", "以后哪怕只有一行也要加大括号"],
    ["今后方案里有什么风险你要主动说", "今后方案里有什么风险你要主动说"],
    ["do not commit unless you are told", "do not commit unless you are told"],
  ]);
});

test("extract() does not cut a rule short at a word of degree, or at the end of its condition", () => {
  const rule = "never let a file grow so big";
  const others = [
    "never make a function so long that it needs scrolling",
    "never delete files unless I say so",
    "Whenever you have me run something, give me one command at a time",
    "next time you're unsure what I mean, ask rather than guess",
  ];
  check("stated", others.map((other) => [other, other]));
  check("stated", [[rule, rule], [`Fix it, and from now on ${rule}`, `from now on ${rule}`]]);
});

test("extract() keeps neither an occasion nor a refrain without its rule", () => {
  check("stated", [
    ["以后给我写脚本，把要改的参数放在最上面", "以后给我写脚本，把要改的参数放在最上面"],
    ["别用全局变量传状态，往后写 Go 都注意", "别用全局变量传状态"],
  ]);
});

test("extract() does not learn a rule that is named only to be taken back", () => {
  const prompt = "之前說一律用 Yarn，當我沒講過";
  check("withdrawal", [[prompt, prompt]]);
});

test("extract() reads the words after a client's placeholder for a paste", () => {
  check("stated", [["[Pasted text #1 +40 lines] from now on use pnpm", "from now on use pnpm"]]);
});

test("extract() reads a word by its place", () => {
  const prompts = [
    "以后不管哪个仓库都不要自动提交",
    "以后写脚本都要考虑 Windows",
    "From now on never use !important",
  ];
  check("stated", prompts.map((prompt) => [prompt, prompt]));
  const questions = ["would you recommend always squashing commits?", "如果我让你以后都用英文，你觉得好吗"];
  assert.deepEqual(questions.flatMap(found), []);
});

test("extract() tells a purpose, a plan and hearsay from a rule", () => {
  const prompts = [
    "tell me how you did it so I can do it myself in the future",
    "打包完成叫我",
    "以后有问题再找你",
    "我 mentor 说 always use const，有啥道理吗",
  ];
  assert.deepEqual(prompts.flatMap(found), []);
});
