// The two files that setup makes for the user to edit. Neither has any effect until then.
import { t } from "../language.ts";
import { DEFAULTS } from "../store/settings.ts";

const PROFILES: [english: string, chinese: string] = [
  `# My profile

<!--
This file is yours: Dongwo reads it, never changes it, and keeps it out of git.
Every list item or plain line outside a comment reaches your agents as a confirmed preference. For example:

- Answer briefly, with the conclusion first.
- Never push without asking.
-->

## How to talk to me

## How I work
`,
  `# 我的档案

<!--
这个文件属于你：懂我只读取，不会修改，也不会让它进入 git。
注释之外的每个列表项或普通行，都会作为已确认的偏好提供给智能体。例如：

- 回答要简洁，先说结论。
- 推送之前必须先问我。
-->

## 怎样和我交流

## 我的工作习惯
`,
];

const SETTINGS: [keyof typeof DEFAULTS, english: string, chinese: string][] = [
  ["capture", "learn from what you type", "从你输入的内容中学习"],
  ["capture_replies", "keep settled facts from agents' replies", "保留智能体回复中已确定的事实"],
  ["capture_unattended", "learn from headless runs too", "也从无人值守的运行中学习"],
  ["inject", "give the memory to agents", "把记忆提供给智能体"],
  ["budget", "the most characters in a snapshot", "快照的最大字符数"],
  ["organizer", "or claude, or a URL together with organizer_model", "也可以是 claude，或 URL（配合 organizer_model）"],
  ["share", "auto keeps the block in AGENTS.md current", "auto 会自动更新 AGENTS.md 中的区块"],
  ["language", "or en, or zh", "也可以是 en 或 zh"],
];

const configWith = (heading: string, column: 1 | 2): string =>
  `# ${heading}\n${
    SETTINGS.map((row) => `# ${`${row[0]}: ${DEFAULTS[row[0]]}`.padEnd(26)} # ${row[column]}\n`).join("")
  }`;

const CONFIGS: [english: string, chinese: string] = [
  configWith(
    'Dongwo\'s settings, at their defaults. Remove the first "# " to change one, or use the config command.',
    1,
  ),
  configWith('懂我的设置及默认值。去掉行首的 "# " 即可修改，也可以使用 config 命令。', 2),
];

export const starterProfile = (): string => t(...PROFILES);
export const starterConfig = (): string => t(...CONFIGS);
export const isStarter = (text: string): boolean => [...PROFILES, ...CONFIGS].includes(text);
