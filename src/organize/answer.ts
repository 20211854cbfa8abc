// Reads an organizer's answer, and accepts it only if all of it is sound.
import { t } from "../language.ts";
import { oneLine } from "../platform/text.ts";
import type { StoredRecord } from "../records/record.ts";
import { blockReason } from "../safety/gate.ts";
import { redact } from "../safety/redact.ts";
import { type Article, type Line, refOf } from "../store/event.ts";
import { relate, showsChange, subjectOf } from "../understand/subject/subject.ts";
import { termsOf } from "../understand/subject/terms.ts";
import { refused } from "./back-end.ts";
import { groupOf, isNote, LONGEST_PASSAGE, type Offer, voiceOf, VOICES } from "./offer.ts";
import { type Flaw, flawIn, mustKeepWords } from "./wording.ts";

const LONGEST_TITLE = 60;

interface Passage {
  section: string;
  text: string;
  records: StoredRecord[];
}

type Retirement = [outdated: StoredRecord, newer: StoredRecord];

function parse(answer: string, offer: Offer): { passages: Passage[]; retirements: Retirement[] } {
  const malformed = refused(t("it is not the JSON that was asked for", "不是所要求的 JSON"));
  // Models put their reasoning, or a code fence, around the object.
  const body = answer.split("</think>").at(-1)!;
  let document;
  try {
    document = JSON.parse(body.slice(body.indexOf("{"), body.lastIndexOf("}") + 1));
  } catch {
    throw malformed;
  }
  const { passages } = document, retire = document.retire ?? [];
  if (!Array.isArray(passages) || !Array.isArray(retire)) throw malformed;
  const recordAt = (id: unknown): StoredRecord => {
    const record = (typeof id === "number" || typeof id === "string") && offer[Number(id) - 1];
    if (!record) throw refused(t("it cites a record that does not exist", "引用了不存在的记录"));
    return record;
  };
  return {
    passages: passages.map((passage) => {
      const { section, text, cites } = passage ?? {};
      if (typeof section !== "string" || typeof text !== "string" || !Array.isArray(cites)) throw malformed;
      return { section: oneLine(section), text: oneLine(text), records: cites.map(recordAt) };
    }),
    retirements: retire.map((pair) => [recordAt(pair?.id), recordAt(pair?.for)]),
  };
}

function checkCoverage(offer: Offer, used: StoredRecord[]): void {
  const uses = Map.groupBy(used, (record) => record);
  const twice = offer.find((record) => (uses.get(record)?.length ?? 0) > 1)?.id;
  if (twice) throw refused(t(`it uses record ${twice} twice`, `记录 ${twice} 被使用了两次`));
  const missing = offer.find((record) => !isNote(record) && !uses.has(record))?.id;
  if (missing) throw refused(t(`it leaves out record ${missing}`, `遗漏了记录 ${missing}`));
}

function checkPassage({ section, text, records }: Passage): void {
  if (!records.length) throw refused(t("a passage cites nothing", "有段落没有引用任何记录"));
  if (new Set(records.map(groupOf)).size > 1) {
    throw refused(t("a passage mixes speakers, targets or branches", "有段落混合了不同的来源、对象或分支"));
  }
  const longest = Math.max(LONGEST_PASSAGE, ...records.map(({ content }) => content.length + 1));
  if (!text || text.length > longest || !section || section.length > LONGEST_TITLE) {
    throw refused(t("a passage or its title is empty or too long", "有段落或标题为空或过长"));
  }
  const isUnsafe = (words: string): boolean =>
    !words.isWellFormed() || blockReason(words) !== undefined || redact(words) !== words;
  if (isUnsafe(text) || isUnsafe(section) || /[<>]|:\/\//.test(section)) {
    throw refused(t("a passage does not pass the safety gate", "有段落未通过安全检查"));
  }
}

function checkWording(passages: Passage[]): void {
  const flawed = passages.flatMap(({ text, records }) => {
    const flaw = flawIn(text, records);
    return flaw ? [{ flaw, ids: records.map(({ id }) => id) }] : [];
  });
  if (!flawed.length) return;
  const [{ flaw, ids: [id] }] = flawed;
  const faults: Record<Flaw, string> = {
    reworded: t("rewords a critical record or a prohibition", "改写了关键记录或禁令"),
    lost: t("loses part of it", "丢失了部分内容"),
    added: t("adds something", "添加了原本没有的内容"),
    turned: t("changes its meaning", "改变了原意"),
  };
  const cause = t(`the passage for record ${id} ${faults[flaw]}`, `记录 ${id} 的段落${faults[flaw]}`);
  throw refused(cause, flawed.flatMap(({ ids }) => ids));
}

const relation = (earlier: StoredRecord, later: StoredRecord): string =>
  relate(subjectOf(earlier.content), subjectOf(later.content));

function mayRetire([outdated, newer]: Retirement): boolean {
  const outranks = VOICES.indexOf(voiceOf(outdated)) < VOICES.indexOf(voiceOf(newer));
  const covers = !newer.branches || outdated.branches?.every((name) => newer.branches!.includes(name));
  if (outdated.profileLine || newer.order <= outdated.order || outranks || !covers) return false;
  if (isNote(newer) && !isNote(outdated)) return false;
  if (relation(outdated, newer) !== "unrelated") return true;
  // The model may see a change that the rules do not, but its word alone never lifts a prohibition.
  const [before, after] = [termsOf(outdated.content), termsOf(newer.content)];
  const shared = before.filter((term) => after.includes(term)).length;
  // Two of the user's rules on one topic may both hold, so the newer must say that something has changed.
  const saysSo = outdated.status === "reported" || isNote(outdated) || showsChange(subjectOf(newer.content));
  return saysSo && !mustKeepWords(outdated) && shared >= Math.max(2, before.length / 2);
}

/** The body of the event that stores the answer. Throws a `Failure` that names the first broken rule. */
export function acceptAnswer(answer: string, offer: Offer): { article: Article; lines: Line[] } {
  const { passages, retirements } = parse(answer, offer);
  const cited = passages.flatMap(({ records }) => records);
  checkCoverage(offer, [...cited, ...retirements.map(([outdated]) => outdated)]);
  passages.forEach(checkPassage);
  checkWording(passages);
  const wronged = retirements.find((pair) => !cited.includes(pair[1]) || !mayRetire(pair))?.[0].id;
  if (wronged) {
    throw refused(
      t(
        `it retires record ${wronged} with nothing fit to replace it`,
        `淘汰了记录 ${wronged}，却没有合适的新记录取代它`,
      ),
    );
  }
  const promoted = cited.filter(isNote);
  if (promoted.some((a) => promoted.some((b) => ["replaces", "clashes"].includes(relation(a, b))))) {
    throw refused(t("it promotes notes that contradict each other", "采纳了相互矛盾的笔记"));
  }
  return {
    article: {
      passages: passages.map(({ section, records }) => ({ section, cites: records.map(refOf) })),
      promoted: promoted.map(refOf),
      retired: retirements.map(([outdated, newer]) => [refOf(outdated), refOf(newer)]),
    },
    lines: passages.map(({ text, records: [{ target, importance }] }) => ({
      content: text,
      verdict: "fact",
      target,
      importance,
    })),
  };
}
