import { t } from "../language.ts";
import type { Command } from "./command.ts";
import { columns, paint } from "./terminal.ts";

const refNote = (): string =>
  t("REF is a record's id, or text that matches exactly one record.", "REF 是记录的 id，或恰好只匹配一条记录的文字。");

export function generalHelp(commands: Record<string, Command>, self: string): string {
  const rows = Object.entries(commands).map(([name, { summary }]) => [`  ${name}`, summary]);
  return [
    t("Dongwo: one local memory for all your coding agents.", "懂我：所有编程智能体共用的一份本地记忆。"),
    `${paint("bold", t("Usage", "用法"))}: ${self} COMMAND [--root DIR] [--help]`,
    columns(rows, ["cyan"]),
    `${paint("bold", t("Examples", "示例"))}:\n` +
    ['remember "Never push without asking"', "why push", "forget push"].map((example) => `  ${self} ${example}`).join(
      "\n",
    ),
  ].join("\n\n");
}

export function commandHelp(name: string, { usage, summary, examples = [name] }: Command, self: string): string {
  return [
    summary,
    `${paint("bold", t("Usage", "用法"))}: ${self} ${name} ${usage}`,
    ...usage.includes("REF") ? [refNote()] : [],
    `${paint("bold", t("Examples", "示例"))}:\n${examples.map((example) => `  ${self} ${example}`).join("\n")}`,
  ].join("\n\n");
}
