// Resolves a REF: an id, or text that matches exactly one record.
import { t } from "../language.ts";
import { oneLine, shorten } from "../platform/text.ts";
import { isInReview, isOpen, isProposal } from "../records/record.ts";
import { Refusal } from "../refusal.ts";
import type { Located } from "./records.ts";

const MOST_NAMED = 5;

export interface Reference {
  ref: string;
  /** If given, the record must still be at this revision. */
  revision?: number;
}

const quote = (text: string): string => `"${shorten(text, 60)}"`;

function matchesOf(candidates: Located[], ref: string): Located[] {
  const wanted = ref.toLowerCase();
  const bare = (text: string): string => text.replace(/[.。]$/, "");
  const tests: ((located: Located) => boolean)[] = [
    ({ record }) => record.content === ref,
    ({ record }) => bare(record.content.toLowerCase()) === bare(wanted),
    ({ record }) => record.content.toLowerCase().includes(wanted) || wanted.length >= 6 && record.id.startsWith(wanted),
  ];
  const matches = tests.values().map((test) => candidates.filter(test)).find((found) => found.length) ?? [];
  // An agent's proposal repeats the words of the record that it is about.
  return matches.filter(({ record }) =>
    !isProposal(record) ||
    !matches.some((other) => other.record.id === record.rivals?.[0])
  );
}

/** `reach` says where text is looked for: an id finds any record that is not forgotten, whatever the reach. */
export function resolve(
  all: Located[],
  reference: Reference,
  reach: "open" | "review" | "history" | "everything",
): Located {
  const ref = oneLine(reference.ref);
  if (!ref) throw new Refusal(t("Name a record by its id or some of its text", "请用 id 或部分文字指明一条记录"));
  const known = reach === "everything" ? all : all.filter(({ status }) => status !== "forgotten");
  const groups = [
    ...reach === "review" ? [known.filter(isInReview)] : [],
    known.filter(isOpen),
    ...reach === "open" ? [] : [known],
  ];
  const byId = known.find(({ record }) => record.id === ref);
  let matches = byId
    ? [byId]
    : groups.values().map((group) => matchesOf(group, ref)).find((found) => found.length) ?? [];
  // Erasing one wording erases its twins, so they are one match.
  if (reach === "everything") {
    matches = [...new Map(matches.map((found) => [found.record.fingerprint, found])).values()];
  }
  if (!matches.length) {
    throw new Refusal(t(`No record matches ${quote(ref)}`, `没有与 ${quote(ref)} 匹配的记录`), "no-match");
  }
  if (matches.length > 1) {
    const named = matches.slice(0, MOST_NAMED).map(({ record }) => `${record.id} ${quote(record.content)}`).join(", ") +
      (matches.length > MOST_NAMED ? ", …" : "");
    const message = t(
      `${matches.length} records match ${quote(ref)}; name one by its id: ${named}`,
      `有 ${matches.length} 条记录与 ${quote(ref)} 匹配，请用 id 指明：${named}`,
    );
    throw new Refusal(message, "ambiguous");
  }
  const { id, revision } = matches[0].record;
  if (reference.revision !== undefined && reference.revision !== revision) throw staleRevision(id, reference.revision);
  return matches[0];
}

export const staleRevision = (id: string, named: number): Refusal =>
  new Refusal(
    t(
      `Revision ${named} of ${id} is stale: the record has changed. See: why ${id}`,
      `${id} 的第 ${named} 版已过期：记录已被修改。查看：why ${id}`,
    ),
    "stale",
  );

/** Dongwo never writes to the profile. */
export function refuseProfile(located: Located): Located {
  const [line, file] = [located.record.profileLine, located.opened.store.profile];
  if (!line) return located;
  throw new Refusal(
    t(`That comes from the profile: edit line ${line} of ${file}`, `这一条来自个人档案：请修改 ${file} 第 ${line} 行`),
    "forbidden",
  );
}
