import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { filesIn, scenario } from "../support/sandbox.ts";
import { passes, PROFILE, refuses, withGit } from "./guarded.ts";

const HOOKS = ["pre-commit", "commit-msg", "pre-push"];
const LOG = 'echo "${0##*/} $# $(cat)" >> "$HOME/log"';

function script(box, path, text) {
  box.put(path, text);
  fs.chmodSync(join(box.root, path), 0o755);
}

const hooksIn = (box, folder, text = `#!/bin/sh\n${LOG}\n`) =>
  HOOKS.forEach((hook) => script(box, `${folder}/${hook}`, text));

/** Each way of keeping hooks, all of which log their name, argument count and stdin. */
const ARRANGEMENTS = {
  "shell hooks that exit early": (box) => hooksIn(box, ".git/hooks", `#!/usr/bin/env bash\nset -eu\n${LOG}\nexit 0`),
  "shell hooks that exec": (box) => hooksIn(box, ".git/hooks", `#!/bin/sh -e\nexec sh -c '${LOG}' "$0" "$@"\n`),
  "hooks without a first line": (box) => hooksIn(box, ".git/hooks", LOG),
  "hooks in another language": (box) =>
    hooksIn(
      box,
      ".git/hooks",
      '#!/usr/bin/env perl\n$0 =~ m{([^/]*)$}; open F, ">>", "$ENV{HOME}/log"; print F "$1 ", 0 + @ARGV, " ", <STDIN> // "\\n";\n',
    ),
  "symlinks to one tracked script"(box) {
    script(box, "tools/dispatch", `#!/bin/sh\n${LOG}\n`);
    for (const hook of HOOKS) fs.symlinkSync("../../tools/dispatch", join(box.root, ".git/hooks", hook));
  },
  "a tracked core.hooksPath"(box) {
    hooksIn(box, ".githooks");
    box.git(["config", "core.hooksPath", ".githooks"]);
  },
  "a user-wide core.hooksPath"(box) {
    hooksIn(box, "../home/hooks");
    box.git(["config", "--global", "core.hooksPath", "~/hooks"]);
  },
  "husky's generated folder"(box) {
    HOOKS.forEach((hook) => box.put(`.husky/${hook}`, LOG));
    box.put(".husky/_/h", 'sh -e "$(dirname "$(dirname "$0")")/$(basename "$0")" "$@"\nexit $?\n');
    hooksIn(box, ".husky/_", '#!/usr/bin/env sh\n. "$(dirname "$0")/h"');
    box.git(["config", "core.hooksPath", ".husky/_"]);
  },
};

const contents = (paths) => paths.map((path) => [path, fs.readFileSync(path, "latin1"), fs.statSync(path).mode]);

for (const [name, arrange] of Object.entries(ARRANGEMENTS)) {
  scenario(`works beside ${name}, and removal restores every byte`, (box) => {
    arrange(withGit(box));
    const everything = () => contents(filesIn(box.dir).sort());
    const before = everything();
    assert.ok(box.install().every(({ path }) => path.startsWith(`${box.root}/.git/`)));
    assert.deepEqual(box.install(), []);
    box.uninstall();
    assert.deepEqual(everything(), before);
    assert.deepEqual(box.uninstall(), []);

    box.install();
    box.mend(refuses(box.commit({ "myprofile.md": PROFILE }), "myprofile.md"));
    passes(box.commit({ "a.txt": "a" }));
    passes(box.push("origin", "main"));
    const refs = `refs/heads/main ${box.git(["rev-parse", "HEAD"]).trim()} refs/heads/main ${"0".repeat(40)}`;
    assert.equal(box.read("../home/log"), `pre-commit 0 \ncommit-msg 1 \npre-push 2 ${refs}\n`);
    passes(box.commit({ "copy.md": PROFILE }, { unchecked: true }));
    refuses(box.push("origin", "main"), "copy.md");
    box.git(["worktree", "add", "-q", "../linked"]);
    refuses(box.commit({ "other.md": PROFILE }, { cwd: join(box.dir, "linked") }), "other.md");
  });
}

scenario("a failing hook of the user's still stops the commit, and a disabled one stays off", (box) => {
  script(withGit(box), ".git/hooks/pre-commit", "#!/bin/sh\nexit 3\n");
  box.install();
  assert.equal(box.commit({}).status, 1);
  box.uninstall();
  fs.chmodSync(join(box.root, ".git/hooks/pre-commit"), 0o644);
  box.install();
  passes(box.commit({}));
  refuses(box.commit({ "myprofile.md": "x" }));
});

scenario("outlives husky setting its folder again, git clean and a move of the repository", (box) => {
  ARRANGEMENTS["a tracked core.hooksPath"](withGit(box));
  box.install();
  box.git(["clean", "-fdxq"]);
  ARRANGEMENTS["husky's generated folder"](box);
  const cwd = join(box.dir, "moved 'é");
  fs.renameSync(box.root, cwd);
  passes(box.commit({}, { cwd }));
  assert.match(fs.readFileSync(join(box.home, "log"), "utf8"), /^pre-commit/);
  refuses(box.commit({ "myprofile.md": "x" }, { cwd }));
});

scenario("several folders of one repository share the hooks until the last is removed", (box) => {
  const [web, api] = ["web", "服务 api"].map((name) => join(box.root, name));
  withGit(box).put("myprofile.md", PROFILE, web);
  box.put("myprofile.md", "- Answer in Dutch, and keep it short.\n", api);
  for (const root of [web, api]) box.install({ root });
  const files = { "服务 api/myprofile.md": box.read("服务 api/myprofile.md"), "copy.md": PROFILE };
  box.mend(refuses(box.commit(files), ...Object.keys(files)));
  box.uninstall(api);
  box.mend(refuses(box.commit({ "copy.md": PROFILE })));
  box.uninstall(web);
  assert.ok(!fs.existsSync(join(box.root, ".git/hooks/pre-commit")));
  assert.deepEqual(box.install({ root: box.home }), []);
});
