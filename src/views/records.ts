// preferences.md and review.md.
import { t } from "../language.ts";
import type { Ranking } from "../records/ranking.ts";
import { isInjectable, isInReview, type Memory, type StoredRecord } from "../records/record.ts";
import { escapeMarkdown, generatedFile } from "./markdown.ts";
import { explainReason, statusTitles } from "./wording.ts";

/** `why` shows the rest. */
const MOST_LINKS = 3;

function evidenceLinks({ events }: Memory, { steps, profileLine }: StoredRecord): string {
  let links = profileLine ? ` myprofile.md:${profileLine}` : "";
  for (let i = steps.length - 1, shown = 0; i >= 0 && shown < MOST_LINKS; i--) {
    if (steps[i][4]) links += ` [${++shown}](inbox/${events[steps[i][0]]}.md)`;
  }
  return links;
}

function item(memory: Memory, record: StoredRecord): string {
  const branches = record.branches ? ` · ${escapeMarkdown(record.branches.join(", "))}` : "";
  return `- ${
    escapeMarkdown(record.content)
  }  \n  \`${record.id}\` · ${record.target} · ${record.importance}${branches} ·${evidenceLinks(memory, record)}\n`;
}

function sections(items: Record<string, string>): string[] {
  const found = Object.entries(statusTitles()).filter(([status]) => items[status]);
  return found.length
    ? found.map(([status, title]) => `## ${title}\n\n${items[status].trimEnd()}`)
    : [t("Nothing.", "暂无。")];
}

export function renderPreferences(memory: Memory, { kept }: Ranking): string {
  const items: Record<string, string> = {};
  for (const record of memory.records) {
    if (record.status === "forgotten") continue;
    const status = isInjectable(record) && !kept.has(record) ? "archived" : record.status;
    items[status] = (items[status] ?? "") + item(memory, record);
  }
  return generatedFile(t("Records", "全部记录"), sections(items));
}

export function renderReview(memory: Memory): string {
  const waiting = memory.records.filter(isInReview);
  const rivals = new Set(waiting.flatMap((record) => record.rivals ?? []));
  const byId = new Map(memory.records.filter(({ id }) => rivals.has(id)).map((record) => [record.id, record]));
  const items: Record<string, string> = {};
  for (const record of waiting) {
    const reason = escapeMarkdown(explainReason(record.reason ?? "unsure", byId.get(record.rivals?.[0] ?? "")));
    items[record.status] = `${items[record.status] ?? ""}${item(memory, record).trimEnd()}  \n  ${reason}\n`;
  }
  return generatedFile(t("To review", "待审阅"), sections(items));
}
