import assert from "node:assert/strict";
import { test } from "node:test";
import { termsOf } from "../../../src/understand/subject/terms.ts";

const shared = (a: string, b: string) => termsOf(a).filter((term) => termsOf(b).includes(term));

test("termsOf() drops stop words and generic requests", () => {
  assert.deepEqual(termsOf("Can you please help me fix this? I don't know what's going on"), []);
  assert.deepEqual(termsOf("请帮我看看这个问题"), []);
});

test("termsOf() gives the forms of a word one term", () => {
  assert.equal(termsOf("merge merges merged Merging").length, 1);
  assert.equal(termsOf("commit commits committed committing").length, 1);
  assert.equal(termsOf("dependency dependencies").length, 1);
  assert.equal(termsOf("emoji emojis").length, 1);
});

test("termsOf() keeps identifiers whole and in parts", () => {
  assert.deepEqual(termsOf("os.path, service-12 and C++."), [
    "os",
    "path",
    "os.path",
    "servic",
    "12",
    "service-12",
    "c++",
  ]);
});

test("termsOf() pairs Chinese characters, but not across function words", () => {
  assert.deepEqual(termsOf("以后数据库的字段都用pnpm"), ["数据", "据库", "字段", "pnpm"]);
  assert.deepEqual(termsOf("用户请求").includes("用户"), true);
});

test("termsOf() matches Traditional with Simplified", () => {
  assert.deepEqual(shared("幫我寫測試", "测试一律用 pytest"), ["测试"]);
});

test("termsOf() links a prompt to the entry that it names and to no other", () => {
  assert.deepEqual(shared("write a migration for the orders table", "Never edit merged migrations"), ["migrat"]);
  assert.deepEqual(shared("make sure you always use the new logo", "Always make sure to use pnpm"), []);
});

test("termsOf() tells the language Go from the verb", () => {
  assert.deepEqual(shared("write a Go handler", "Use tabs in golang"), ["go"]);
  assert.deepEqual(shared("go ahead and let it go", "Use tabs in Go"), []);
});
