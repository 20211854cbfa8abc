// The one line that the user sees.
import { t } from "../language.ts";
import type { Outcome } from "../operations/learn.ts";
import { shorten } from "../platform/text.ts";
import { explainReason } from "../views/wording.ts";

const quote = (text: string): string => `"${shorten(text, 80)}"`;

/** Empty for what is not worth an interruption: a restatement, or a note that only waits in review. */
export function describeOutcome({ record, kind, rival }: Outcome): string {
  const text = quote(record.content);
  if (kind === "withdrawn") return t(`withdrew ${text}`, `已撤回 ${text}`);
  if (record.status === "blocked" || record.status === "conflicted") {
    const reason = explainReason(record.reason!, rival && { ...rival, content: shorten(rival.content, 80) });
    return t(`will not use ${text} (${reason})`, `不会使用 ${text}（${reason}）`);
  }
  if (kind === "restated" || record.status === "pending") return "";
  if (record.status === "observed") return t(`noticed a habit: ${text}`, `注意到一个习惯：${text}`);
  return rival
    ? t(`learned ${text} in place of ${quote(rival.content)}`, `记住了 ${text}，取代 ${quote(rival.content)}`)
    : t(`learned ${text}`, `记住了 ${text}`);
}

export function outcomeNotice(outcomes: Outcome[], command: string): string {
  const told = outcomes.filter(describeOutcome);
  if (!told.length) return "";
  const shown = told.slice(0, 3).map(describeOutcome).join(t("; ", "；"));
  const more = told.length > 3 ? t(`, and ${told.length - 3} more`, `，另有 ${told.length - 3} 条`) : "";
  const [{ record, kind }] = told;
  const waits = record.status === "blocked" || record.status === "conflicted";
  const next = waits
    ? t(`See: ${command} review`, `查看：${command} review`)
    : `${t("Undo: ", "撤销：")}${command} ${kind === "withdrawn" ? "confirm" : "forget"} ${
      told.length > 1 ? "ID" : record.id
    }`;
  const ids = told.length > 1 && !waits ? ` (${told.slice(0, 3).map(({ record }) => record.id).join(", ")})` : "";
  return t(`Dongwo ${shown}${more}. ${next}${ids}`, `懂我${shown}${more}。${next}${ids}`);
}

export const failureNotice = (cause: string, command: string): string =>
  t(
    `Dongwo could not save that: ${cause}. Run: ${command} doctor`,
    `懂我未能保存：${cause}。请运行：${command} doctor`,
  );

export const settingsNotice = (problems: string[]): string =>
  t(
    `Dongwo learns nothing until this is mended: ${problems[0]}`,
    `修正以下问题之前，懂我不会记录任何内容：${problems[0]}`,
  );
