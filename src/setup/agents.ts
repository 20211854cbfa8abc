// Where each client keeps its hooks, and in what shape. The hook itself never loads this; setup and doctor do.
import { claude } from "../hosts/claude.ts";
import { codex } from "../hosts/codex.ts";
import { copilot } from "../hosts/copilot.ts";
import { cursor } from "../hosts/cursor.ts";
import { gemini } from "../hosts/gemini.ts";
import type { Host } from "../hosts/host.ts";
import { dsh, opencode } from "../hosts/plugins.ts";
import { qwen } from "../hosts/qwen.ts";
import { t } from "../language.ts";
import { hash } from "../platform/hash.ts";
import { homeFolder, resolvePath } from "../platform/paths.ts";
import { runtime } from "../platform/runtime.ts";

export interface HookFormat {
  events: string[];
  /** One item of an event's list. */
  entry(command: string, event: string): object;
  /** Top-level fields that the file must have. */
  required?: Record<string, number>;
  /** The only top-level keys that the client accepts. */
  onlyKeys?: string[];
  allowsComments?: boolean;
  allowsBom?: boolean;
}

export interface Agent {
  host: Host;
  /** The folder of its user-level settings. */
  userFolder(): string;
  /** The settings file or plugin, within `userFolder`. */
  userFile: string;
  /** The same within a project, if the client looks there. */
  projectFile?: string;
  /** Absent where Dongwo is a plugin. */
  format?: HookFormat;
  /** The file in `userFolder` that must list the plugin. */
  pluginList?: string;
  /** What the user must do before the hooks fire. */
  approval?(): string;
}

const folder = (variable: string, usual: string, within = "") => (): string =>
  resolvePath(runtime.env(variable) ? runtime.env(variable) + within : `${homeFolder()}/${usual}`);

const grouped = (timeout: number) => (command: string): object => ({ hooks: [{ type: "command", command, timeout }] });
const trustFolder = (): string => t("trust the folder when it asks", "在它询问时信任该文件夹");

export const AGENTS: Agent[] = [
  {
    host: claude,
    userFolder: folder("CLAUDE_CONFIG_DIR", ".claude"),
    userFile: "settings.json",
    projectFile: ".claude/settings.local.json",
    format: { events: Object.keys(claude.events), entry: grouped(10), allowsBom: true },
    approval: trustFolder,
  },
  {
    host: codex,
    userFolder: folder("CODEX_HOME", ".codex"),
    userFile: "hooks.json",
    projectFile: ".codex/hooks.json",
    format: { events: Object.keys(codex.events), entry: grouped(10), onlyKeys: ["hooks", "description"] },
    approval: () =>
      t(
        "trust the folder and approve the hooks (at start, or with /hooks)",
        "信任该文件夹并批准钩子（启动时或用 /hooks）",
      ),
  },
  {
    host: gemini,
    userFolder: folder("GEMINI_CLI_HOME", ".gemini", "/.gemini"),
    userFile: "settings.json",
    projectFile: ".gemini/settings.json",
    format: {
      events: Object.keys(gemini.events),
      entry: (command, event) => ({
        // The automatic trigger fires before every model call, whether anything is compressed or not.
        ...event === "PreCompress" && { matcher: "manual" },
        // Without a name, Gemini shows the whole command beside each notice. The timeout is in milliseconds.
        hooks: [{ name: "dongwo", type: "command", command, timeout: 10_000 }],
      }),
      allowsComments: true,
    },
    approval: trustFolder,
  },
  {
    host: qwen,
    userFolder: folder("QWEN_HOME", ".qwen"),
    userFile: "settings.json",
    projectFile: ".qwen/settings.json",
    // Older releases take milliseconds, and newer ones read a value this large the same way.
    format: { events: Object.keys(qwen.events), entry: grouped(10_000), allowsComments: true, allowsBom: true },
  },
  {
    host: copilot,
    userFolder: folder("COPILOT_HOME", ".copilot"),
    userFile: "hooks/dongwo.json",
    projectFile: ".github/hooks/dongwo.json",
    format: {
      // This spelling selects the payloads that name their event.
      events: ["SessionStart", "UserPromptSubmit", "Stop", "PreCompact"],
      entry: (bash) => ({ type: "command", bash, timeoutSec: 10 }),
      required: { version: 1 },
    },
    approval: trustFolder,
  },
  {
    host: cursor,
    userFolder: () => `${homeFolder()}/.cursor`,
    userFile: "hooks.json",
    projectFile: ".cursor/hooks.json",
    format: {
      // One event name that Cursor does not know voids the file.
      events: ["sessionStart", "beforeSubmitPrompt", "afterAgentResponse"],
      entry: (command) => ({ command, timeout: 10 }),
      required: { version: 1 },
    },
    approval: trustFolder,
  },
  { host: dsh, userFolder: folder("DSH_HOME", ".dsh"), userFile: "dongwo.mjs", pluginList: "cordis.patch.yml" },
  {
    host: opencode,
    userFolder: folder("XDG_CONFIG_HOME", ".config/opencode", "/opencode"),
    userFile: "plugins/dongwo.js",
    projectFile: ".opencode/plugins/dongwo.js",
  },
];

/** Setup always offers these two, and the others where it finds them. */
export const isMain = ({ host }: Agent): boolean => host === claude || host === codex;

/** The file that holds an agent's hooks for a project folder or, without one, for the user. */
export function hookFile({ userFolder, userFile, projectFile }: Agent, project?: string): string {
  if (!project) return `${userFolder()}/${userFile}`;
  // dsh does not start while it lists a missing plugin, so a project's plugin must outlive the project.
  return projectFile ? `${project}/${projectFile}` : `${userFolder()}/${hash(project).slice(0, 8)}-${userFile}`;
}

/** Matches a command of ours, of any release and from any folder, also within JSON. */
export const OUR_COMMAND = /\bdongwo\.ts(?:'|\\?")? hook\b/;
