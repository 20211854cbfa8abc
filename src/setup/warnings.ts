// What would keep the hooks from working, or surprise the user later.
import { t } from "../language.ts";
import type { Agent } from "./agents.ts";
import { settingsObstacle } from "./obstacles.ts";
import { mayNotLast } from "./program.ts";
import { hookFiles, type Site } from "./site.ts";
import { tracked } from "./trust.ts";
import { holdsHooks } from "./wiring.ts";

function settingsWarnings(site: Site, { format }: Agent, file: string): (string | false | undefined)[] {
  const text = site.plan.read(file)!;
  const changed = site.plan.changes.some(({ path }) => path === file);
  return [
    changed && site.checkout && tracked(site.checkout.top, [file]).length > 0 && t(
      `Git tracks ${file}, which now names paths on this machine: leave that change uncommitted.`,
      `git 正在跟踪 ${file}，其中现在含有本机路径：请不要提交这处改动。`,
    ),
    /dongwo\.py\b/.test(text) && t(
      `${file} still runs the Python Dongwo: remove those hooks, or both will write to this memory.`,
      `${file} 仍在运行 Python 版懂我：请删除那些钩子，否则两者会同时写入这份记忆。`,
    ),
    format && settingsObstacle(format, file, text),
  ];
}

export function warnings(site: Site, agents: Agent[]): string[] {
  const { program, store, checkout } = site;
  return [
    mayNotLast(program.path) && t(
      `The hooks run ${program.path}, which is in a cache or temporary folder. If it goes, they stop without a word: ` +
        `install ${program.name} for good and run setup again.`,
      `钩子使用的 ${program.path} 位于缓存或临时目录，一旦被清理，钩子就会静默失效：请正式安装 ${program.name} 后重新 setup。`,
    ),
    store.scope === "project" && !checkout && t(
      "This is no git repository. After git init, run setup again for the git guard.",
      "这里不是 git 仓库。git init 之后请重新 setup，以安装 git 防护。",
    ),
    checkout && checkout.top !== checkout.main && t(
      `This is a linked worktree, so the memory is in ${store.root}. Codex and others do not run untracked hooks in ` +
        "a new worktree: use --global to cover them all.",
      `这里是关联工作树，记忆保存在 ${store.root}。Codex 等不会在新工作树中运行未提交的钩子：用 --global 可覆盖所有工作树。`,
    ),
    ...agents.flatMap((agent) =>
      hookFiles(site, agent).filter((file) => holdsHooks(site, file)).flatMap((file) =>
        settingsWarnings(site, agent, file)
      )
    ),
  ].filter((line) => typeof line === "string");
}
