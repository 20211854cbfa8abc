import { t } from "../../language.ts";
import { organize as organizeStores } from "../../organize/organize.ts";
import { exists } from "../../platform/files.ts";
import { print, printError } from "../../platform/output.ts";
import { commandName } from "../../store/workspace.ts";
import type { Run } from "../command.ts";
import { printJson } from "../terminal.ts";

export const organize: Run = async ({ context, flags }) => {
  const ifDue = Boolean(flags["if-due"]);
  const result = await organizeStores(context, { ifDue, onProgress: printError });
  const articles = context.workspace.stores.map(({ memory }) => `${memory}/memory.md`).filter(exists);
  if (flags.json) return printJson({ ...result, articles });
  if (ifDue) return;
  if (!articles.length) return print(t("The memory is empty.", "记忆为空。"));
  const { organizer, passages, promoted, retired } = result;
  const setting = `${commandName(context.workspace)} config organizer claude`;
  print(
    organizer === "none"
      ? t(
        `The article is current, without a model. Passages: ${passages}. To have a model merge them: ${setting}`,
        `文章已是最新（未使用模型），共 ${passages} 段。如需让模型合并段落：${setting}`,
      )
      : t(
        `Organized by ${organizer}. Passages: ${passages}; notes promoted: ${promoted}; records retired: ${retired}.`,
        `已由 ${organizer} 整理：共 ${passages} 段，采纳笔记 ${promoted} 条，淘汰记录 ${retired} 条。`,
      ),
  );
  for (const article of articles) print(t(`The article: ${article}`, `文章：${article}`));
};
