import { t } from "../../language.ts";
import { onlyForUser } from "../../operations/fields.ts";
import { print, printError } from "../../platform/output.ts";
import { hiddenFromAgents } from "../../share/readers.ts";
import { applyShare, previewShare, type Sharing } from "../../share/share.ts";
import type { Run } from "../command.ts";
import { askToProceed, paint, printable, printJson } from "../terminal.ts";

function preview({ path, target, entries, added, removed }: Sharing): string {
  const file = target === path ? path : `${path} -> ${target}`;
  const isNew = new Set(added);
  const row = (sign: string, line: string): string => printable(`  ${sign} ${line.replace(/^- /, "")}`);
  return [
    t(`The block in ${file}, for all who can read that file:`, `${file} 中的区块（能读到该文件的人都能看到）：`),
    ...entries.map((line) => isNew.has(line) ? paint("green", row("+", line)) : row(" ", line)),
    ...removed.length ? [t("To be removed from it:", "将从中移除：")] : [],
    ...removed.map((line) => paint("red", row("-", line))),
  ].join("\n");
}

export const share: Run = async ({ context, actor, flags }) => {
  // With --json, stdout holds only the result.
  const say = flags.json ? printError : print;
  const sharing = await previewShare(context);
  const { path, entries, added, removed } = sharing;
  const changed = added.length + removed.length > 0;
  if (changed || entries.length) say(preview(sharing));
  if (changed) {
    onlyForUser(actor, "share");
    await askToProceed(t("Write and approve this?", "写入并批准这些内容？"), flags.yes);
    applyShare(context, sharing);
    say(t(`Wrote ${path}. It is ready to commit.`, `已写入 ${path}，可以提交了。`));
  } else if (entries.length) say(t("It is up to date.", "已是最新。"));
  else {
    say(t(
      "Nothing to share yet: only facts and conventions about this project go into AGENTS.md.",
      "还没有可共享的内容：只有关于本项目的事实和约定会写入 AGENTS.md。",
    ));
  }
  const warnings = entries.length ? hiddenFromAgents(path) : [];
  for (const warning of warnings) say(paint("yellow", warning));
  if (flags.json) printJson({ ...sharing, changed, warnings });
};
