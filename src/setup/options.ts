import { parseArgs } from "node:util";
import { t } from "../language.ts";
import { messageOf } from "../platform/text.ts";
import { Refusal } from "../refusal.ts";
import { type Agent, AGENTS } from "./agents.ts";

export interface Options {
  /** Absent for `--global`. */
  root?: string;
  /** Empty when none was named. */
  agents: Agent[];
  writeHooks: boolean;
  dryRun: boolean;
  uninstall: boolean;
}

const USAGE = "setup (--root DIR | --global) [--agent NAME]... [--write-hooks] [--dry-run] [--uninstall]";
const NAMES = AGENTS.map(({ host }) => host.name).join(", ");

export const help = (): string =>
  t(
    `Usage: ${USAGE}

  --root DIR     Set Dongwo up in one project
  --global       Set it up for all your projects, with a personal memory in ~/.dongwo
  --agent NAME   ${NAMES}
                 Without it: Claude Code, Codex and the others that are found
  --write-hooks  Merge the hooks into the agents' settings instead of printing them
  --dry-run      List the changes and make none
  --uninstall    Undo setup and keep the memory; with --agent, remove only that agent's hooks`,
    `用法：${USAGE}

  --root DIR     在一个项目中安装懂我
  --global       为所有项目安装，个人记忆保存在 ~/.dongwo
  --agent NAME   ${NAMES}
                 不指定时：Claude Code、Codex 以及检测到的其他智能体
  --write-hooks  把钩子合并进智能体的设置，而不是只打印出来
  --dry-run      只列出改动，不实际修改
  --uninstall    撤销安装并保留记忆；加 --agent 时只移除该智能体的钩子`,
  );

const misuse = (cause: string): Refusal => new Refusal(`${cause}. ${t("Usage", "用法")}: ${USAGE}`);

function agentNamed(name: string): Agent {
  const agent = AGENTS.find(({ host }) => host.name === name.toLowerCase());
  if (agent) return agent;
  throw new Refusal(t(`Unknown agent "${name}": use one of ${NAMES}`, `没有 "${name}" 这个智能体：可用 ${NAMES}`));
}

interface Flags {
  root?: string;
  agent?: string[];
  global: boolean;
  "write-hooks": boolean;
  "dry-run": boolean;
  uninstall: boolean;
}

function parseFlags(args: string[]): Flags {
  const flag = { type: "boolean", default: false } as const;
  const flags = { global: flag, "write-hooks": flag, "dry-run": flag, uninstall: flag };
  try {
    return parseArgs({
      args,
      options: { root: { type: "string" }, agent: { type: "string", multiple: true }, ...flags },
    }).values;
  } catch (error) {
    throw misuse(messageOf(error).replace(/\.( .*)?$/, ""));
  }
}

export function readOptions(args: string[]): Options {
  const { root, global, agent = [], uninstall, ...values } = parseFlags(args);
  if (global ? root !== undefined : !root) {
    throw misuse(t("Give either --root DIR or --global", "请指定 --root DIR 或 --global 之一"));
  }
  const agents = [...new Set(agent.flatMap((names) => names.split(",")).map(agentNamed))];
  return { root, agents, uninstall, writeHooks: values["write-hooks"], dryRun: values["dry-run"] };
}
