import { t } from "../language.ts";
import type { Command } from "./command.ts";

const JSON_FLAG = { json: "boolean" } as const;
const FIELD_FLAGS = { ...JSON_FLAG, target: "string", importance: "string", branch: "list", scope: "string" } as const;
const EDIT_FLAGS = { ...FIELD_FLAGS, revision: "string", "all-branches": "boolean" } as const;
const FIELDS =
  "[--target user|memory] [--importance critical|normal|low] [--branch NAME]... [--scope project|personal]";

const reading = (): Promise<typeof import("./commands/read.ts")> => import("./commands/read.ts");
const changing = (): Promise<typeof import("./commands/change.ts")> => import("./commands/change.ts");
const upkeep = (): Promise<typeof import("./commands/upkeep.ts")> => import("./commands/upkeep.ts");

export const commands = (): Record<string, Command> => ({
  list: {
    usage: "[--all] [--json]",
    summary: t(
      "Show what is remembered; --all adds the review queue and history",
      "列出记忆；--all 还包括待审阅和历史记录",
    ),
    flags: { ...JSON_FLAG, all: "boolean" },
    load: async () => (await reading()).list,
  },
  search: {
    usage: "TEXT [--all] [--json]",
    summary: t("Find records", "搜索记录"),
    examples: ["search pnpm", "search 注释"],
    args: [1, Infinity],
    flags: { ...JSON_FLAG, all: "boolean" },
    load: async () => (await reading()).search,
  },
  why: {
    usage: "REF [--json]",
    summary: t("Show a record's evidence and revisions", "查看一条记录的依据和修订历史"),
    examples: ["why pnpm"],
    args: [1, 1],
    flags: JSON_FLAG,
    load: async () => (await reading()).why,
  },
  review: {
    usage: "[--json]",
    summary: t("Show what waits for your decision, and why", "查看等待你决定的记录及原因"),
    flags: JSON_FLAG,
    load: async () => (await reading()).review,
  },
  remember: {
    changes: true,
    usage: `TEXT ${FIELDS}`,
    summary: t("Add a record", "添加一条记录"),
    examples: [
      'remember "Never push without asking" --importance critical',
      'remember "The v2 API is frozen" --branch release',
    ],
    args: [1, Infinity],
    flags: FIELD_FLAGS,
    load: async () => (await changing()).remember,
  },
  replace: {
    changes: true,
    usage: `REF [TEXT] [--revision N] ${FIELDS} [--all-branches]`,
    summary: t("Change a record", "修改一条记录"),
    examples: ['replace pnpm "Always use bun"', "replace pnpm --importance low --revision 2"],
    args: [1, 2],
    flags: EDIT_FLAGS,
    load: async () => (await changing()).replace,
  },
  confirm: {
    changes: true,
    usage: "REF [--revision N] [--all-branches]",
    summary: t("Accept a record from review, or bring back a replaced one", "确认待审阅的记录，或恢复已被取代的记录"),
    examples: ['confirm "staging sits behind"', "confirm Vite --branch main"],
    args: [1, 1],
    flags: EDIT_FLAGS,
    load: async () => (await changing()).confirm,
  },
  forget: {
    changes: true,
    usage: "REF [--revision N] [--purge] [--yes]",
    summary: t(
      "Withdraw a record; --purge also erases its text from disk",
      "撤回一条记录；--purge 还会从磁盘抹除其文字",
    ),
    examples: ["forget pnpm", 'forget "my address" --purge'],
    args: [1, 1],
    flags: { ...JSON_FLAG, revision: "string", purge: "boolean", yes: "boolean" },
    load: async () => (await changing()).forget,
  },
  clear: {
    usage: "[--scope project|personal|all] [--yes]",
    summary: t("Erase everything that was learned", "抹除所有学到的内容"),
    examples: ["clear", "clear --scope personal"],
    flags: { ...JSON_FLAG, scope: "string", yes: "boolean" },
    load: async () => (await changing()).clear,
  },
  capture: {
    changes: true,
    usage: "TEXT [--agent NAME] [--session-id ID] [--json]",
    summary: t("Learn from a prompt given by hand", "从手动给出的提示词中学习"),
    examples: ['capture "From now on always use pnpm"', "capture 以后默认使用中文回答。"],
    args: [1, Infinity],
    flags: { ...JSON_FLAG, agent: "string", "session-id": "string" },
    load: async () => (await import("./commands/capture.ts")).capture,
  },
  import: {
    changes: true,
    usage: "claude|codex|mnemon|ledger|markdown [PATH] [--dry-run] [--yes] [--json]",
    summary: t("Learn from past conversations, or from another tool's memory", "从过去的对话或其他工具的记忆中学习"),
    examples: ["import claude", "import markdown .cursorrules", "import mnemon ~/.mnemon --dry-run"],
    args: [1, 2],
    flags: { ...JSON_FLAG, yes: "boolean", "dry-run": "boolean" },
    load: async () => (await import("./commands/import.ts")).importSource,
  },
  organize: {
    usage: "[--if-due] [--json]",
    summary: t("Rewrite the article, with the organizer if one is named", "重写文章；若已指定整理器，则交给它整理"),
    flags: { ...JSON_FLAG, "if-due": "boolean" },
    load: async () => (await import("./commands/organize.ts")).organize,
  },
  load: {
    usage: "[--json]",
    summary: t("Print the snapshot that agents receive", "输出智能体收到的快照"),
    flags: JSON_FLAG,
    load: async () => (await upkeep()).load,
  },
  config: {
    usage: "[KEY [VALUE]] [--scope project|personal] [--json]",
    summary: t("Show or change settings", "查看或修改设置"),
    examples: ["config", "config capture false", "config language zh --scope personal"],
    args: [0, 2],
    flags: { ...JSON_FLAG, scope: "string" },
    load: async () => (await import("./commands/config.ts")).config,
  },
  doctor: {
    usage: "[--json]",
    summary: t("Check, repair and explain", "检查、修复并说明"),
    flags: JSON_FLAG,
    load: async () => (await import("./commands/doctor.ts")).doctor,
  },
  consolidate: {
    usage: "[--json]",
    summary: t("Rebuild every generated file from the inbox", "根据收件箱重建所有生成的文件"),
    flags: JSON_FLAG,
    load: async () => (await upkeep()).consolidate,
  },
  ui: {
    usage: "[--port N] [--no-open]",
    summary: t("Read and change the memory in your browser", "在浏览器中阅读和修改记忆"),
    examples: ["ui", "ui --port 4800 --no-open"],
    flags: { port: "string", "no-open": "boolean" },
    load: async () => (await import("./commands/ui.ts")).ui,
  },
  mcp: {
    usage: "[--agent NAME]",
    summary: t("Serve the memory to an agent over MCP (stdio)", "通过 MCP（stdio）向智能体提供记忆"),
    flags: { agent: "string" },
    load: async () => (await import("../mcp/server.ts")).serve,
  },
  share: {
    usage: "[--yes] [--json]",
    summary: t("Write the project's facts and conventions into AGENTS.md", "把项目的事实和约定写入 AGENTS.md"),
    flags: { ...JSON_FLAG, yes: "boolean" },
    load: async () => (await import("./commands/share.ts")).share,
  },
  guard: {
    usage: "[pre-commit | pre-push REMOTE | mend]",
    summary: t("Check that nothing private is staged, as the git hooks do", "像 git 钩子一样检查暂存区是否有私有内容"),
    examples: ["guard", "guard mend"],
    args: [0, 3],
    flags: { "from-hook": "boolean" },
    load: async () => (await import("./commands/guard.ts")).guard,
  },
  hook: {
    usage: "[--agent NAME]",
    summary: t("Handle one event from an agent, given on stdin", "处理智能体从 stdin 传来的一个事件"),
    flags: { agent: "string" },
  },
});
