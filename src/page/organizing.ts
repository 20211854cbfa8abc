// A model can take minutes, so the organizer runs apart from any request, and the page follows it as it follows hooks.
import { t } from "../language.ts";
import { organize, type Organized } from "../organize/organize.ts";
import { messageOf } from "../platform/text.ts";
import type { Context } from "../store/context.ts";
import type { Organizing } from "./api.ts";

/** The message is worded when it is read, as the language may have changed. */
let latest: { phase: Organizing["phase"]; message(): string } | undefined;

export const latestOrganizing = (): Organizing | undefined =>
  latest && { phase: latest.phase, message: latest.message() };

function summaryOf({ organizer, passages, promoted, retired }: Organized): string {
  return organizer === "none"
    ? t(
      "Rebuilt from the records. To merge them into prose, see Settings.",
      "已根据记录重建。若要整理成文章，请看“设置”。",
    )
    : t(
      `Organized. Passages: ${passages}, promoted: ${promoted}, retired: ${retired}.`,
      `整理完成：${passages} 段，采纳 ${promoted} 条，淘汰 ${retired} 条。`,
    );
}

/** Does nothing while a run is under way. */
export function startOrganizing(context: Context): void {
  if (latest?.phase === "running") return;
  const onProgress = (message: string): void => void (latest = { phase: "running", message: () => message });
  onProgress(t("Organizing…", "正在整理…"));
  organize(context, { onProgress }).then(
    (organized) => latest = { phase: "done", message: () => summaryOf(organized) },
    (error) => latest = { phase: "failed", message: () => messageOf(error) },
  );
}
