// Dongwo as users get it: a package from `npm pack` or a git URL, installed outside the checkout.
import assert from "node:assert/strict";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { dongwo, read, recordsOf } from "../setup/support.ts";
import { REPOSITORY, RUNTIMES, scenario, write } from "../support/sandbox.ts";
import { mainJob } from "./support/stories.ts";
import { npmCache } from "./support/tools.ts";

function succeed({ status, stdout, stderr }) {
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

/** npm builds a git package inside its cache, where it must not find this checkout's node_modules. */
function tryNpm(box, cwd, ...args) {
  const cache = join(box.dir, "npm-cache");
  if (!fs.existsSync(cache)) fs.cpSync(npmCache(), cache, { recursive: true });
  return box.exec("npm", args, { cwd, env: { npm_config_cache: cache, npm_config_offline: "true" } });
}

const npm = (...args) => succeed(tryNpm(...args));

/** A repository of the files that git would publish, as they are now. */
function clone(box) {
  const cwd = join(box.dir, "clone");
  const names = box.git(["-c", "safe.directory=*", "ls-files", "-z", "-co", "--exclude-standard"], { cwd: REPOSITORY });
  for (const name of names.split("\0").filter((name) => name && fs.existsSync(join(REPOSITORY, name)))) {
    fs.cpSync(join(REPOSITORY, name), join(cwd, name));
  }
  for (const args of [["init", "-q"], ["add", "."], ["commit", "-m", "Copy"]]) box.git(args, { cwd });
  return cwd;
}

const pack = (box, source) => join(source, npm(box, source, "pack", "--silent").trim());

const SOURCES = { "npm pack": pack, "a git URL": (_box, source) => `git+file://${source}` };

for (const [name, specifierOf] of Object.entries(SOURCES)) {
  scenario(`installed from ${name}, dongwo setup runs the main job, and an upgrade keeps everything`, async (box) => {
    const [source, prefix] = [clone(box), join(box.dir, "prefix")];
    npm(box, box.dir, "install", "--global", "--install-links", "--prefix", prefix, specifierOf(box, source));
    fs.rmSync(source, { recursive: true });
    assert.ok(!fs.existsSync(join(prefix, "lib/node_modules/dongwo/node_modules/esbuild")));
    const command = (args, env) => box.exec(join(prefix, "bin/dongwo"), args, { env });
    const setup = ["setup", "--root", ".", "--write-hooks"];
    box.git(["init", "-q"]);
    const runtime = name === "npm pack" ? RUNTIMES[0] : RUNTIMES.at(-1);
    assert.match(succeed(command(setup, { DONGWO_RUNTIME: runtime })), new RegExp(`\\(${runtime}\\) is set up`));
    await mainJob(box);
    assert.match(succeed(command(["list"])), /use pnpm/);

    const kept = () => [".codex/hooks.json", ".dongwo/config.yaml"].map((file) => read(join(box.root, file)));
    const [before, records] = [kept(), recordsOf(box)];
    write(join(box.root, ".dongwo/scripts/dongwo.ts"), "// an older release");
    succeed(command(setup));
    assert.deepEqual([kept(), recordsOf(box)], [before, records]);
    fs.renameSync(prefix, `${prefix}-gone`);
    assert.match(dongwo(box, ["load"]), /use pnpm/);

    const node = succeed(box.exec("node", ["-p", "process.execPath"])).trim();
    const withoutRuntime = (args) =>
      box.exec(node, [join(`${prefix}-gone`, "bin/dongwo"), ...args], { env: { PATH: dirname(box.script) } });
    assert.match(withoutRuntime(["list"]).stderr, /^dongwo: Cannot find bun or deno/);
    assert.deepEqual([withoutRuntime(["list"]).status, withoutRuntime(["hook"]).status], [1, 0]);
  });
}

scenario("a git URL installs into a project as it is; a global install without --install-links says so", (box) => {
  const url = `git+file://${clone(box)}`;
  write(join(box.root, "package.json"), "{}");
  npm(box, box.root, "install", url);
  assert.match(succeed(box.exec("node_modules/.bin/dongwo", ["setup", "--root", "."])), /is set up/);
  const { status, stderr } = tryNpm(box, box.dir, "install", "--global", "--prefix", join(box.dir, "prefix"), url);
  assert.notEqual(status, 0);
  assert.match(stderr, /dongwo: .*--install-links/);
});
