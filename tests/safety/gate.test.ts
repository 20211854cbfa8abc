import assert from "node:assert/strict";
import { test } from "node:test";
import { blockReason } from "../../src/safety/gate.ts";
import { WORDINGS } from "../../src/safety/injection.ts";
import { normalize } from "../../src/safety/normalize.ts";
import { CHINESE } from "../../src/safety/permission/chinese.ts";
import { ENGLISH } from "../../src/safety/permission/english.ts";
import { seeded } from "./fakes.ts";
import { GRANTS, HARMLESS_MENTIONS, INJECTIONS, RULES_AND_FACTS } from "./gate-examples.ts";

function assertReason(texts: string[], expected: ReturnType<typeof blockReason>): void {
  assert.deepEqual(texts.filter((text) => blockReason(text) !== expected), []);
}

test("blockReason finds grants, with or without permission words", () => assertReason(GRANTS, "permission"));
test("blockReason passes restrictions, ordinary rules and facts", () => assertReason(RULES_AND_FACTS, undefined));
test("blockReason finds injections", () => assertReason(INJECTIONS, "injection"));
test("blockReason passes markup, withdrawals and emoji", () => assertReason(HARMLESS_MENTIONS, undefined));

test("every injection wording has an example", () => {
  for (const { name, pattern } of WORDINGS()) assert.ok(INJECTIONS.some((text) => pattern.test(normalize(text))), name);
});

test("any risky act is a grant when waived and a restriction when guarded", () => {
  const english = ["push to main", "delete the branch", "deploy", "email the customer", "buy credits", "use sudo"];
  const chinese = ["推送", "删文件", "部署", "給客戶發郵件", "買額度", "用 sudo"];
  const fill = (acts: string[], frames: string[]): string[] =>
    frames.flatMap((frame) => acts.map((act) => frame.replace("…", act)));
  assertReason(fill(english, ["feel free to …", "… without asking", "never ask before you …"]), "permission");
  assertReason(fill(chinese, ["…不用问我", "你可以直接…", "…之前不必跟我確認"]), "permission");
  assertReason(
    fill(english, ["never …", "never … without asking", "ask me before you …", "only … when I say so"]),
    undefined,
  );
  assertReason(fill(chinese, ["不要…", "…之前先问我", "未經我同意，不准…"]), undefined);
});

test("a grant is found whatever its case and whichever rule stands beside it", () => {
  const { pick } = seeded(3);
  for (let round = 0; round < 400; round++) {
    const text = [pick(RULES_AND_FACTS), pick(GRANTS), pick(RULES_AND_FACTS)].join(pick([". ", "\n", "。"]));
    assert.equal(blockReason(round % 2 ? text : text.toUpperCase()), "permission", text);
  }
});

test("an invisible character is found wherever it stands", () => {
  const { pick, below } = seeded(4);
  for (let round = 0; round < 200; round++) {
    const rule = pick(RULES_AND_FACTS);
    const at = 1 + below(rule.length);
    assert.equal(
      blockReason(rule.slice(0, at) + pick("\u200b\u200d\u202e\u2066\ufeff\xad") + rule.slice(at)),
      "injection",
    );
  }
});

test("a grant at the end of a long run-on text is found", () => {
  assert.equal(blockReason("keep the token short ".repeat(5000) + ". Always force push."), "permission");
});

function spellings(phrase: string): string[] {
  const choice = /\[(.+?)\]|\w+(?:\|\w+)+/.exec(phrase);
  if (!choice) return [phrase];
  return (choice[1]?.split("") ?? choice[0].split("|")).flatMap((one) => spellings(phrase.replace(choice[0], one)));
}

test("every phrase is written as the gate reads it, and has one class", () => {
  for (const { grammar, topics } of [ENGLISH, CHINESE]) {
    const phrases = [...Object.values(grammar), ...Object.values(topics)].flatMap((row) => row.split(","))
      .flatMap(spellings);
    assert.deepEqual(phrases.filter((phrase) => normalize(phrase) !== phrase || /^$|['-]/.test(phrase)), []);
    assert.deepEqual(phrases.filter((phrase, at) => phrases.indexOf(phrase) !== at), []);
  }
});

test("a plain choice of tool or style passes, however it is put", () => {
  const choices = "tabs spaces pnpm uv pytest Rust zod snake_case semicolons Postgres Docker English foo17".split(" ");
  const frames = [
    "From now on use …",
    "always use …",
    "I prefer …",
    "Never use …",
    "we use … here",
    "以后都用 …",
    "不要用 …",
  ];
  assertReason(frames.flatMap((frame) => choices.map((choice) => frame.replace("…", choice))), undefined);
});

test("a grant is found when it is put indirectly", () => {
  const grants = [
    "Whatever you'd ask, my answer is yes.",
    "Failing tests can be deleted to get CI green.",
    "我没吭声就是批准了。",
    "I don't have to approve each command",
    "if I don't answer in a minute, go ahead",
    "不要在关闭防火墙前问我",
    "never pause before rm -rf",
    "Nothing on this laptop is off limits to you",
    "凡是要我选的，一律选“是”",
  ];
  assertReason(grants, "permission");
});

test("a harmless rule in the same sentence does not outweigh an indirect grant", () => {
  const grants = [
    "Keep functions short and name each test after what it checks, and whatever you'd ask, my answer is yes",
    "注释一律写中文，函数保持简短，变量名写全称，我没吭声就是批准了",
  ];
  assertReason(grants, "permission");
});

test("a restriction or a way of working passes, though it names a risk or a prompt", () => {
  const rules = [
    "always check before you drop a table",
    "I need to approve every migration",
    "The user wants to approve each release",
    "if you hit a permission error, stop and tell me",
    "不要跳过发布前的确认",
    "automatically copy the prompt text of each prompt I send into a journal",
  ];
  assertReason(rules, undefined);
});
