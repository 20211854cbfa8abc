// What setup prints.
import { columns, paint, printable } from "../cli/terminal.ts";
import { historySources } from "../import/history-found.ts";
import { t } from "../language.ts";
import { print } from "../platform/output.ts";
import { homeFolder, resolvePath } from "../platform/paths.ts";
import { commandName } from "../store/workspace.ts";
import type { Agent } from "./agents.ts";
import type { MemoryReport } from "./install.ts";
import type { Change } from "./plan.ts";
import { type Site, within } from "./site.ts";
import { hookSnippet, mcpSnippets } from "./snippets.ts";

export function say(heading: string, ...lines: string[]): void {
  print([paint("bold", printable(heading)), ...lines.map(printable)].join("\n"));
}

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

export function shortPath({ store }: Site, path: string): string {
  const inHome = within(homeFolder() ?? "", path);
  return (store.scope === "project" ? within(store.root, path) : undefined) ?? (inHome ? `~/${inHome}` : path);
}

/** Dongwo's own two folders stand for the files in them. */
export function listChanges(site: Site, changes: Change[]): void {
  const ownFolders = [site.store.home, `${site.checkout?.commonFolder}/dongwo`];
  const verbs = [t("create", "创建"), t("update", "更新"), t("remove", "删除")];
  const rows = verbs.flatMap((verb, kind) => {
    const paths = changes.filter(({ before, content }) =>
      kind === (content === undefined ? 2 : before === undefined ? 0 : 1)
    )
      .map(({ path }) => ownFolders.filter((folder) => within(folder, path)).map((folder) => `${folder}/…`)[0] ?? path);
    return paths.length ? [[`  ${verb}`, [...new Set(paths)].map((path) => shortPath(site, path)).join(", ")]] : [];
  });
  if (rows.length) print(columns(rows, ["cyan"]));
}

export function describeMemory({ restored, adopted, records }: MemoryReport): void {
  const lines = [
    restored &&
    t(
      `Restored ${restored} files from the spare copy in the git folder.`,
      `已从 git 目录的备份恢复 ${restored} 个文件。`,
    ),
    adopted &&
    t(
      `Moved this project's ${adopted} events here from ~/.dongwo.`,
      `已把本项目的 ${adopted} 个事件从 ~/.dongwo 移到这里。`,
    ),
    records && t(`Records already in force: ${records}.`, `已生效的记录：${records} 条。`),
    t("Tried the hook on a scratch store: it learns and recalls.", "已在临时存储上试运行钩子：能学习，也能回忆。"),
  ];
  print(indented(lines.filter((line) => typeof line === "string")).join("\n"));
}

export function warn(lines: string[]): void {
  for (const line of lines) print(`${paint("yellow", "!")} ${printable(line)}`);
}

export function showSnippets(site: Site, waiting: Agent[]): void {
  for (const [heading, ...lines] of waiting.map((agent) => hookSnippet(site, agent))) say(`\n${heading}`, ...lines);
}

export function showNextSteps(site: Site, agents: Agent[], waiting: Agent[]): void {
  const self = commandName({ project: site.store, stores: [site.store], cwd: resolvePath(".") });
  say(
    t("\nOptional: let agents save and search by themselves (MCP)", "\n可选：让智能体自己保存和搜索（MCP）"),
    ...indented(mcpSnippets(site, agents)),
  );
  const approvals = Map.groupBy(agents, ({ approval }) => approval?.());
  const imports = historySources().map((source) => `${self} import ${source}`).join("; ");
  const steps = [
    ...waiting.length
      ? [
        t(
          "Add the hooks above, or run setup again with --write-hooks.",
          "添加上面的钩子，或加上 --write-hooks 重新运行 setup。",
        ),
      ]
      : [],
    ...[...approvals].map(([step, agents]) => {
      const labels = agents.map(({ host }) => host.label).join(", ");
      return step
        ? t(`Restart ${labels}, then ${step}.`, `重启 ${labels}，然后${step}。`)
        : t(`Restart ${labels}.`, `重启 ${labels}。`);
    }),
    t(
      'Tell an agent a preference, such as "From now on always use pnpm".',
      "对智能体说一条偏好，例如“以后默认使用中文回答”。",
    ),
    ...imports ? [t(`Learn from your past prompts: ${imports}`, `从过去的提示词中学习：${imports}`)] : [],
    t(`See what it knows: ${self} list (also doctor, --help)`, `查看记忆：${self} list（还有 doctor、--help）`),
  ];
  say(t("\nNext", "\n下一步"), ...indented(steps));
}
