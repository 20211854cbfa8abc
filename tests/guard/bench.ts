// `deno run -A tests/guard/bench.ts` prints what the guard adds to a commit and to a push, on each runtime.
import { launchArguments } from "../../src/platform/launch.ts";
import { compare, peakMemory } from "../bench/measure.ts";
import { seeded } from "../support/random.ts";
import { executableOf, RUNTIMES, sandbox } from "../support/sandbox.ts";
import { PROFILE, withGit } from "./guarded.ts";

const COUNT = 10_000;
const WORDS = "const return in the code and function value before you write any export import ( ) ; \n 中文".split(" ");
const random = seeded(1);
const source = (n) => `// ${n}\n${Array.from({ length: 800 }, () => random.pick(WORDS)).join(" ")}\n`;

const box = withGit(await sandbox());
const options = { cwd: box.root, env: box.env };
const git = (...args) => ["git", args, options];

function report(what, args, runs) {
  for (const on of RUNTIMES) {
    box.install({ on });
    const { ms, ratio } = compare(git(...args, "--no-verify"), () => git(...args), runs);
    const peak = peakMemory(["sh", [
      "-c",
      '"$@" && echo',
      "sh",
      ...what.includes("push")
        ? ["git", ...args]
        : [executableOf(on), ...launchArguments(on, box.script, "all"), "guard"],
    ], options]);
    console.log(`${what}, ${on}: +${(ms - ms / ratio).toFixed(0)} ms, peak ${peak?.toFixed(0)} MB`);
  }
}

/** The same staged files can be committed again and again, as the message check stops each commit at its last step. */
function reportCommit(what, files, runs) {
  for (const [path, data] of files) box.put(path, data);
  box.git(["add", "--", ".", ":!myprofile.md"]);
  const dryCommit = [
    "-c",
    'alias.try=!f() { git commit -q --no-edit -m "" "$@" 2>&1 | grep -q "empty commit message"; }; f',
    "try",
  ];
  report(what, dryCommit, runs);
  box.git(["read-tree", "--empty"]);
  box.git(["clean", "-fdq", "-e", "myprofile.md"]);
}

try {
  box.put("myprofile.md", PROFILE);
  reportCommit("ordinary commit", [["a.ts", source(0)], ["b.ts", source(1)]], 31);
  reportCommit("10,000-file commit", Array.from({ length: COUNT }, (_, n) => [`src/${n % 100}/${n}.ts`, source(n)]), 3);
  reportCommit("commit of a 300 MB file", [["big.txt", source(0).repeat(75_000)]], 1);
  const history = Array.from(
    { length: COUNT },
    (_, n) =>
      `commit refs/heads/main\ncommitter a <a@example.com> ${1e9 + n} +0000\ndata 1\nx\n` +
      `M 100644 inline src/${n % 50}/${n % 1000}.ts\ndata <<END\n${source(n)}END\n`,
  );
  box.git(["fast-import", "--quiet"], { input: history.join("") });
  report("first push of 10,000 commits", ["push", "-q", "origin", "main", "--dry-run"], 3);
} finally {
  box.remove();
}
