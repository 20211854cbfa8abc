import assert from "node:assert/strict";
import { test } from "node:test";
import { relate, subjectOf, withdrawalScore } from "../../../src/understand/subject/subject.ts";
import { termsOf } from "../../../src/understand/subject/terms.ts";
import { NEIGHBOURS, REPLACEMENTS } from "./examples.ts";

function seeded(seed: number): (below: number) => number {
  return (below) => (seed = (seed * 48271) % 2147483647) % below;
}

/** A rule about thing `#`, and a correction of it. */
const TEMPLATES = [
  ["Always use tool# for module#", "From now on use other# for module#"],
  ["Always use tool-# for module #", "Use quux instead of tool-# for module #"],
  ["Always use library# in package#", "Always use library999 in package#"],
  ["In service-# always log in JSON", "In service-# always log in logfmt"],
  ["In service # always use npm", "In service # always use pnpm"],
  ["Always use tabs in project #", "Always use spaces in project #"],
  ["Never touch legacy/part#", "Always touch legacy/part#"],
  ["Never edit table #", "Always edit table #"],
  ["Always run check# before committing", "Never run check# before committing"],
  ["Always put a license header in package#", "Never put a license header in package#"],
  ["Always use port 80# for service-#", "Always use port 9000 for service-#"],
  ["Rule #: always name widget# in camelCase", "Rule #: always name widget# in snake_case"],
  ["Always prefix area# commits with tag#", "Always prefix area# commits with other"],
  ["The timeout of job# is # seconds", "The timeout of job# is 999 seconds"],
  ["For topic number # always answer in English", "For topic number # always answer in French"],
  ["Always document version # of the API", "Never document version # of the API"],
  ["I prefer style# for component#", "I prefer other# for component#"],
  ["模块#一律用 tool#", "模块#以后改用 other#"],
  ["以后 module# 都用工具#", "以后 module# 都用工具999"],
  ["在 service-# 里日志一律用 JSON", "在 service-# 里日志一律用 XML"],
  ["第#个服务的注释用中文", "第#个服务的注释用英文"],
  ["永远不要修改 # 号脚本", "以后都要修改 # 号脚本"],
  ["提交前一定要跑检查#", "提交前不要跑检查#"],
];

test("rules from one template coexist, and a correction replaces only its own", () => {
  const random = seeded(11);
  for (const [rule, correction] of TEMPLATES) {
    const numbers = [...new Set([1, 2, 10, ...Array.from({ length: 12 }, () => 1 + random(300))])];
    const subjects = numbers.map((number) => subjectOf(rule.replaceAll("#", `${number}`)));
    numbers.forEach((number, own) => {
      const corrected = subjectOf(correction.replaceAll("#", `${number}`));
      subjects.forEach((subject, index) => {
        const pair = `${subject.wording} => ${corrected.wording}`;
        assert.equal(relate(subject, corrected), index === own ? "replaces" : "unrelated", pair);
        assert.equal(relate(subject, subjects[own]), index === own ? "same" : "unrelated", subject.wording);
      });
      const isRare = (key: string) => subjects.filter((subject) => subject.keys.includes(key)).length === 1;
      assert.ok(corrected.keys.some((key) => subjects[own].keys.includes(key) && isRare(key)), corrected.wording);
    });
  }
});

test("rules that differ only in the unlisted place or thing that they are about coexist", () => {
  const names = ["billing", "checkout", "payroll", "loyalty", "kalomix", "vozipax", "otter"];
  const templates = [
    "Always log errors in #",
    "Always write tests with the # fixture",
    "From now on keep the # changelog up to date",
    "Always review changes to # carefully",
    "以后 # 接口都要加超时",
  ];
  for (const template of templates) {
    const subjects = names.map((name) => subjectOf(template.replace("#", name)));
    for (const [at, earlier] of subjects.entries()) {
      for (const later of subjects.slice(at + 1)) assert.equal(relate(earlier, later), "unrelated", later.wording);
    }
  }
});

test("case and a closing full stop change nothing", () => {
  for (const statement of [...REPLACEMENTS, ...NEIGHBOURS].flat()) {
    assert.equal(relate(subjectOf(statement), subjectOf(`${statement.toUpperCase()}.`)), "same", statement);
  }
});

test("any text gives well-formed keys, terms and scores", () => {
  const random = seeded(7);
  const words = [...REPLACEMENTS, ...NEIGHBOURS].flat().join(" ").split(" ");
  words.push("\ud800", "\0", "__proto__", "constructor", "--", "_", "-", "\n", "\u3000", "\u1680", "🙂", "'", "5-", "");
  const text = () => Array.from({ length: random(12) }, () => words[random(words.length)]).join(random(4) ? " " : "");
  for (let i = 0; i < 2000; i++) {
    const [a, b] = [subjectOf(text()), subjectOf(text())];
    assert.ok(a.keys.length <= 10, a.wording);
    for (const list of [a.keys, termsOf(a.wording)]) {
      assert.equal(new Set(list).size, list.length, a.wording);
      for (const item of list) assert.match(item, /^\S+$/, a.wording);
    }
    assert.equal(relate(a, a), "same");
    if (relate(a, b) !== "unrelated" && a.keys.length > 0) {
      assert.ok(a.keys.some((key) => b.keys.includes(key)), `${a.wording} => ${b.wording}`);
    }
    assert.ok(withdrawalScore(a, b) >= 0);
  }
});
