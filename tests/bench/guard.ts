// What the guard adds to a commit and to a push. It reads no events, so the size of the memory plays no part.

import { compare } from "./measure.ts";
import { seeded } from "../support/random.ts";
import { sandbox } from "../support/sandbox.ts";
import { PROFILE, withGit } from "../guard/guarded.ts";

const COUNT = 10_000;
const WORDS = "const return in the code and function value before you write any export import ( ) ; \n 中文".split(" ");
const random = seeded(1);
const source = (n) => `// ${n}\n${Array.from({ length: 800 }, () => random.pick(WORDS)).join(" ")}\n`;

/** The same staged files can be committed again and again, as the message check stops each commit at its last step. */
const TRY_COMMIT = [
  "-c",
  'alias.try=!f() { git commit -q --no-edit -m "" "$@" 2>&1 | grep -q "empty commit message"; }; f',
  "try",
];

export async function* benchGuard({ runtime }) {
  const box = withGit(await sandbox());
  const git = (...args) => ["git", args, { cwd: box.root, env: box.env }];
  const added = (args, runs) => {
    const { ms, ratio } = compare(git(...args, "--no-verify"), () => git(...args), runs);
    return { ms: ms - ms / ratio };
  };
  const commit = (count, runs) => {
    for (let n = 0; n < count; n++) box.put(`src/${n % 100}/${n}.ts`, source(n));
    box.git(["add", "src"]);
    return added(TRY_COMMIT, runs);
  };
  try {
    box.put("myprofile.md", PROFILE);
    box.install({ on: runtime });
    yield ["guard: added to an ordinary commit", commit(2, 21)];
    yield ["guard: added to a 10,000-file commit", commit(COUNT, 3)];
    const history = Array.from(
      { length: COUNT },
      (_, n) =>
        `commit refs/heads/main\ncommitter a <a@example.com> ${1e9 + n} +0000\ndata 1\nx\n` +
        `M 100644 inline src/${n % 50}/${n % 1000}.ts\ndata <<END\n${source(n)}END\n`,
    );
    box.git(["fast-import", "--quiet"], { input: history.join("") });
    yield ["guard: added to a first push of 10,000 commits", added(["push", "-q", "origin", "main", "--dry-run"], 3)];
  } finally {
    box.remove();
  }
}
