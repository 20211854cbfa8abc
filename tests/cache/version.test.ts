import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { CACHE_VERSION } from "../../src/cache/head.ts";
import { hash } from "../../src/platform/hash.ts";
import { blockReason } from "../../src/safety/gate.ts";
import { relate, subjectOf, withdrawalScore } from "../../src/understand/subject/subject.ts";
import { readCases } from "../learning/cases.ts";
import { FIXTURES } from "../support/sandbox.ts";

/** A store keeps its old verdicts until CACHE_VERSION changes. Raise that first, then copy both from the failure. */
const PINNED = { version: 4, verdicts: "07b8c290646c06bef72d" };

test("the cache version is raised when the gate or the subject rules judge differently", () => {
  const cases = ["preferences", "held-out-prompts", "held-out-changes"]
    .flatMap((name) => readCases(join(FIXTURES, "cases", `${name}.jsonl`)));
  const verdicts = cases.map(({ turns }) => {
    const [first, last] = [subjectOf(turns[0]), subjectOf(turns.at(-1))];
    return [turns.map(blockReason), first.keys, relate(first, last), withdrawalScore(last, first)];
  });
  assert.deepEqual(
    { version: CACHE_VERSION, verdicts: hash(JSON.stringify(verdicts)) },
    PINNED,
  );
});
