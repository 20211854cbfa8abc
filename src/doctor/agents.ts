import { readFileSync } from "node:fs";
import { lastFired } from "../hook/fired.ts";
import { t } from "../language.ts";
import { exists } from "../platform/files.ts";
import { shellWord } from "../platform/paths.ts";
import { type Agent, AGENTS, hookFile, isMain, OUR_COMMAND } from "../setup/agents.ts";
import { quoted } from "../setup/commands.ts";
import { settingsObstacle } from "../setup/obstacles.ts";
import { readReceipt } from "../setup/receipt.ts";
import type { Context } from "../store/context.ts";
import { scriptIn, type Store } from "../store/layout.ts";
import { projectFolderIn, type Workspace } from "../store/workspace.ts";
import type { Finding, Level } from "./finding.ts";

interface Hooks {
  store?: Store;
  file: string;
  text: string;
}

/** The project's hooks, then the user-level ones. */
function hooksOf(agent: Agent, workspace: Workspace): Hooks[] {
  const { project, personal } = workspace;
  const here = projectFolderIn(workspace);
  // Only Claude Code reads the main checkout's settings from a linked worktree.
  const folders = agent.host.name === "claude" ? [here, project.root] : [here];
  // In the home folder, the project's file is the user-level one.
  const inProject = folders.map((folder) => ({ store: project, file: hookFile(agent, folder) })).filter(({ file }) =>
    !personal || file !== hookFile(agent) || !agent.format
  );
  return [...inProject, {
    store: personal,
    file: hookFile(agent),
  }]
    .map((place) => ({ ...place, text: readOrEmpty(place.file) }))
    .filter(({ text }) => OUR_COMMAND.test(text));
}

function readOrEmpty(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "";
  }
}

function ago(time: number): string {
  const minutes = Math.max(0, Math.round((Date.now() - time) / 60_000));
  if (minutes < 120) return t(`${minutes} min ago`, `${minutes} 分钟前`);
  const [hours, days] = [Math.round(minutes / 60), Math.round(minutes / 1440)];
  return hours < 48 ? t(`${hours} hours ago`, `${hours} 小时前`) : t(`${days} days ago`, `${days} 天前`);
}

/** Why hooks that are there cannot run. */
function obstacle({ format }: Agent, { store, file, text }: Hooks): string | undefined {
  const again = t("run setup again with --write-hooks", "请加上 --write-hooks 重新运行 setup");
  const names = (path: string): boolean =>
    [quoted(path), path].some((word) => text.includes(JSON.stringify(word).slice(1, -1)));
  const [script, program] = [store && scriptIn(store.home), store && readReceipt(store).program?.path];
  const inSettings = format && settingsObstacle(format, file, text);
  if (inSettings) return inSettings;
  if (!script || !exists(script) || !names(script)) {
    return t(`${file} names a script that has moved or gone: ${again}`, `${file} 指向的脚本已移动或不存在：${again}`);
  }
  if (program && names(program) && !exists(program)) {
    return t(`${file} runs ${program}, which has gone: ${again}`, `${file} 使用的 ${program} 已不存在：${again}`);
  }
}

function checkAgent(agent: Agent, workspace: Workspace, fired: number | undefined): [Level, string] | undefined {
  const { name, label } = agent.host;
  const hooks = hooksOf(agent, workspace);
  const last = fired === undefined
    ? t("never fired", "从未触发")
    : t(`last fired ${ago(fired)}`, `上次触发于 ${ago(fired)}`);
  const problem = hooks.map((found) => obstacle(agent, found)).find(Boolean);
  if (problem) return ["warning", `${problem} (${last})`];
  if (!hooks.length) {
    if (fired === undefined && !isMain(agent) && !exists(agent.userFolder())) return;
    const { project, personal, checkout } = workspace;
    const isGlobal = personal && !exists(scriptIn(project.home)) || checkout?.top !== checkout?.main;
    const setup = `setup ${isGlobal ? "--global" : `--root ${shellWord(project.root)}`} --agent ${name} --write-hooks`;
    return ["note", t(`No hooks found; ${last}. To add them: ${setup}`, `未找到钩子；${last}。添加：${setup}`)];
  }
  const found = t(`Hooks in ${hooks[0].file}; ${last}`, `钩子位于 ${hooks[0].file}；${last}`);
  if (fired !== undefined) return ["ok", found];
  const approval = agent.approval ? `${agent.approval()}${t(", ", "，")}` : "";
  return [
    "warning",
    t(
      `${found}. Restart ${label}, ${approval}then send a prompt`,
      `${found}。请重启 ${label}，${approval}再发一条提示词`,
    ),
  ];
}

/** One line an agent: whether its hooks are set up, when they last fired, and what to do if never. */
export function checkAgents({ workspace }: Context): Finding[] {
  const fired = lastFired(workspace.stores);
  return AGENTS.flatMap((agent) => {
    const [level, message] = checkAgent(agent, workspace, fired.get(agent.host.name)) ?? [];
    return level ? [{ level, topic: agent.host.name, message: message! }] : [];
  });
}
