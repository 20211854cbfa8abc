import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parsePush, rawDiffReader } from "../../src/guard/changes.ts";
import { kindByShape } from "../../src/guard/content.ts";
import { copyTest } from "../../src/guard/likeness.ts";
import { seeded } from "../support/random.ts";
import { filesIn, FIXTURES, REPOSITORY } from "../support/sandbox.ts";
import { PROFILE } from "./guarded.ts";

const EVENT = fs.readFileSync(filesIn(join(FIXTURES, "python-inbox/.dongwo"))[0], "utf8");
const MANUAL = "Install the tool, then run it in your project. It reads the settings file and prints a report.\n"
  .repeat(9);
const isCopy = (profile, file) => copyTest(Buffer.from(profile))(Buffer.from(file));

test("a copy of the profile is known however it was saved, edited or embedded", () => {
  for (
    const copy of [
      PROFILE.replaceAll("\n", "\r"),
      PROFILE.toUpperCase().replaceAll("- ", "* "),
      PROFILE.replaceAll(", ", ",\n  "),
      PROFILE.split("\n").reverse().join("\n"),
      PROFILE.replace(/- Explain.*\n/, "") + "- Keep answers short.\n",
      PROFILE.replace("Rust", "Zig").replace("three", "four").replace("英文", "法文"),
      MANUAL + PROFILE + MANUAL,
      JSON.stringify({ notes: PROFILE.split("\n") }),
    ]
  ) assert.ok(isCopy(PROFILE, copy), copy);
  assert.ok(isCopy(Buffer.from(PROFILE, "utf16le"), Buffer.from(PROFILE, "utf16le")));
  assert.ok(isCopy(PROFILE + MANUAL, PROFILE), "the profile has grown since");
  assert.ok(isCopy("# Me\n- Use tabs\n", "# Me\r\n- Use tabs"));
});

test("shared wording is no copy", () => {
  const starter =
    "# My profile\n\n<!--\nWrite one preference a line, such as:\n- Answer in English.\n-->\n\n## About me\n";
  for (
    const [profile, file] of [
      ["", ""],
      [PROFILE, ""],
      [starter, starter],
      [starter + "- Use tabs\n", starter],
      [PROFILE, "- Explain the trade-offs before you write any code.\n"],
      ["- Always use pnpm.\n- Write tests.\n", `${MANUAL}- Always use pnpm.\n- Write tests.\n`],
      ["- pnpm\n", "# Setup\n\npnpm install\n"],
    ]
  ) assert.ok(!isCopy(profile, file), file);
});

test("files are known by their shape, and Dongwo's own source and manual are not", () => {
  const kind = (text) => kindByShape(Buffer.from(text));
  assert.equal(kind("\ufeff\n" + EVENT.replaceAll('"', "").replaceAll("\n", "\r\n")), "event");
  assert.equal(kind("---\ntags: [x]\n---\n<!-- dongwo:generated -->\n# Records"), "generated");
  assert.equal(kind("<dongwo-memory>\nNotes.\n- [importance=low; created=1d; updated=1d] Use tabs\n"), "generated");
  assert.equal(kind("<dongwo-memory> is the tag that agents receive."), undefined);
  assert.equal(kind(`---\ntitle: Formats\n---\n\n\`\`\`\n${EVENT}\`\`\`\n`), undefined);
  for (const path of ["src", "references"].flatMap((folder) => filesIn(join(REPOSITORY, folder)))) {
    assert.equal(kindByShape(fs.readFileSync(path)), undefined, path);
  }
});

test("a few damaged spans do not hide a profile, and no bytes break the content tests", () => {
  const random = seeded(1);
  for (let i = 0; i < 500; i++) {
    const damaged = random.damage(PROFILE).replaceAll("\0", "");
    assert.ok(isCopy(PROFILE, damaged), damaged);
    assert.ok([undefined, "event"].includes(kindByShape(Buffer.from(random.damage(EVENT)))));
    assert.ok(!isCopy(damaged, Uint8Array.from({ length: random.below(200) }, () => random.below(256))));
  }
});

test("raw differences read the same wherever the stream is cut", () => {
  const random = seeded(2);
  for (let i = 0; i < 300; i++) {
    const changes = Array.from({ length: random.below(6) }, (_, n) => ({
      commit: `c${n}`,
      path: "p" + random.text([":", " ", "\n", "\xff", '"', "a/"], 6),
      mode: "100755",
      before: `old${n}`,
      blob: `new${n}`,
    }));
    let stream = changes.map(({ commit, path, before, blob }) =>
      `${commit}\0${
        random.pick([`:100644 100755 ${before} ${blob} M`, `::1 2 100755 ${before} x ${blob} MM`])
      }\0${path}\0`
    ).join("");
    const seen = [];
    const read = rawDiffReader((change) => seen.push(change));
    for (let size; stream; stream = stream.slice(size)) read(stream.slice(0, size = 1 + random.below(30)));
    assert.deepEqual(seen, changes);
  }
});

test("a damaged pre-push line is refused, or still names whole ids", () => {
  const random = seeded(3);
  const line = `HEAD@{1 day ago} ${"a".repeat(40)} refs/heads/main ${"0".repeat(40)}\n`;
  assert.equal(parsePush("origin", line).updates[0].ours, "HEAD@{1 day ago}");
  for (let i = 0; i < 1000; i++) {
    let updates = [];
    try {
      ({ updates } = parsePush("origin", random.damage(line)));
    } catch (error) {
      assert.match(error.message, /pre-push/);
    }
    for (const { ourId, theirId } of updates) assert.match(ourId + theirId, /^[\da-f]{80}$/);
  }
});
