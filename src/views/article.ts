// memory.md: the memory as a document to read.
import { t } from "../language.ts";
import { topicTitles } from "../records/topics.ts";
import type { Passage } from "../records/passages.ts";
import { escapeMarkdown, generatedFile } from "./markdown.ts";

const PASSAGES_PER_PARAGRAPH = 4;

export interface Section<P> {
  title: string;
  passages: P[];
}

/** The organizer's sections first, then the topics. Observations stand apart, as the user never stated them. */
export function sectionsOf<P extends { section: string; records: { status: string }[] }>(passages: P[]): Section<P>[] {
  const titles = new Map(Object.entries({ ...topicTitles(), observed: t("Habits noticed", "观察到的习惯") }));
  const groups = Map.groupBy(
    passages,
    ({ section, records }) => titles.get(records[0].status === "observed" ? "observed" : section) ?? section,
  );
  const order = [...titles.values()];
  return [...groups].map(([title, passages]) => ({ title, passages }))
    .sort((a, b) => order.indexOf(a.title) - order.indexOf(b.title));
}

/** A clause as a sentence: only its first letter and its full stop are added. */
export function asSentence(text: string): string {
  // A name such as "pnpm" or "zod" keeps its case.
  const opensWithWord = /^(?=[a-z]*[aeiouy])[a-z']+,? (?!is |are |only |for |[^ -~])/.test(text);
  const capitalised = opensWithWord ? text[0].toUpperCase() + text.slice(1) : text;
  return /[.!?。！？…]["'”’)）」]?$/.test(text)
    ? capitalised
    : capitalised + (/[\u4e00-\u9fff]/.test(text) ? "。" : ".");
}

function cited({ text, records }: Passage): string {
  const { branches } = records[0];
  const limit = branches ? t(` (On ${branches.join(", ")}.)`, `（仅限分支 ${branches.join("、")}）`) : "";
  return `${escapeMarkdown(asSentence(text) + limit)} <!-- ${records.map(({ id }) => id).join(" ")} -->`;
}

export function renderArticle(passages: Passage[], archived: number): string {
  const blocks = sectionsOf(passages).flatMap(({ title, passages }) => {
    const paragraphs = Map.groupBy(passages, (_, i) => Math.floor(i / PASSAGES_PER_PARAGRAPH));
    return [`## ${escapeMarkdown(title)}`, ...[...paragraphs.values()].map((group) => group.map(cited).join("\n"))];
  });
  if (!blocks.length) blocks.push(t("Nothing has been learned yet.", "还没有记住任何内容。"));
  if (archived) {
    blocks.push(
      t(`_${archived} more are archived in preferences.md._`, `_另有 ${archived} 条已归档，见 preferences.md。_`),
    );
  }
  return generatedFile(t("What your agents know", "智能体记得的事"), blocks);
}
