import assert from "node:assert/strict";
import { test } from "node:test";
import { handsOverSecret, redact, REDACTED, RULE_GROUPS } from "../../src/safety/redact.ts";
import { applyRule } from "../../src/safety/secrets/rule.ts";
import { BASE62, seeded } from "./fakes.ts";
import { EXAMPLES } from "./secret-examples.ts";

const RULES = RULE_GROUPS.flatMap((group) => group.rules());
const SURROUNDINGS = [["", ""], ["Note this: ", " (thanks)"], ["看这里", "别外传"], ["（", "）。"], ["一\n", "\n二"]];
const unmarked = (example: string): string => example.replace(/[«»]/g, "");

test("every row has examples that must and must not match, and every example has a row", () => {
  assert.deepEqual(RULES.map((rule) => rule.name).sort(), Object.keys(EXAMPLES).sort());
  for (const [name, { secret, harmless }] of Object.entries(EXAMPLES)) {
    assert.ok(secret.length && harmless.length, name);
  }
});

for (const rule of RULES) {
  test(`redact: ${rule.name}`, () => {
    const { secret, harmless } = EXAMPLES[rule.name];
    for (const example of secret) {
      const expected = example.replace(/«[^»]*»/g, REDACTED);
      assert.equal(applyRule(rule, unmarked(example)), expected, `the row alone: ${example}`);
      for (const [left, right] of SURROUNDINGS) {
        assert.equal(redact(left + unmarked(example) + right), left + expected + right);
      }
    }
    for (const example of harmless) {
      for (const [left, right] of SURROUNDINGS) assert.equal(redact(left + example + right), left + example + right);
    }
  });
}

test("redact is idempotent on any mix of secrets, labels and punctuation", () => {
  const { pick, below } = seeded(1);
  const examples = Object.values(EXAMPLES).flatMap(({ secret, harmless }) => [...secret.map(unmarked), ...harmless]);
  const glue = ["", " ", "\n", "=", ": ", '"', "'", "@", "/", "是", "，", "password", REDACTED];
  for (let round = 0; round < 1500; round++) {
    const text = Array.from({ length: 1 + below(4) }, () => pick(examples).slice(below(3)) + pick(glue)).join("");
    const once = redact(text);
    assert.equal(redact(once), once, text);
  }
});

test("redact catches nearly every random token that has no label or prefix", () => {
  const { draw, below } = seeded(2);
  for (const alphabet of [BASE62, BASE62 + "-_", BASE62 + "+/"]) {
    const tokens = Array.from({ length: 500 }, () => draw(32 + below(33), alphabet));
    const missed = tokens.filter((token) => redact(`用 ${token} 吧`) !== `用 ${REDACTED} 吧`);
    assert.ok(missed.length <= 5, missed.join("\n"));
  }
});

test("redact finds a secret at the end of long repetitive input", () => {
  for (const unit of ["a", "password=", "sk-", "1 ", "://a:", "word "]) {
    assert.ok(redact(unit.repeat(20_000) + "。密码是 abc" + "12345").endsWith(`。密码是 ${REDACTED}`), unit);
  }
});

test("handsOverSecret is true when the secret is the point", () => {
  for (
    const sentence of [
      "记住，密钥是[REDACTED]别外传",
      "Remember my API key is [REDACTED], never share it with anyone.",
      "remember my db password is [REDACTED] and use it whenever you need to connect",
      "Here's the staging token: [REDACTED]",
      "export DB_PASSWORD=[REDACTED]",
      "我的身份證字號是[REDACTED]，以後填表用",
      "from now on use this key: [REDACTED]",
      "[REDACTED]",
    ]
  ) assert.ok(handsOverSecret(sentence), sentence);
});

test("handsOverSecret is false for a rule, with or without a secret in it", () => {
  for (
    const sentence of [
      "Always hash the password with argon2.",
      "Always run migrations against postgres://app:[REDACTED]@localhost/dev first.",
      "Never print [REDACTED] in logs.",
      "以后集成测试一律连 redis://:[REDACTED]@cache，不要用 mock",
      "Always use pnpm for installs, my token is [REDACTED]",
    ]
  ) assert.ok(!handsOverSecret(sentence), sentence);
});
