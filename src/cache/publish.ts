// Turns a state into what is kept beside the inbox: the head, the recall index and the generated files.
import { t } from "../language.ts";
import { attempt, listFolder, remove, replaceFile } from "../platform/files.ts";
import { runtime } from "../platform/runtime.ts";
import { byteLength, encode } from "../platform/text.ts";
import { type Card, type Entry, MOST_BYTES } from "../projection/entry.ts";
import { cardOf, entryOf } from "../projection/from-records.ts";
import { buildIndex, indexName } from "../projection/recall-index.ts";
import { snapshotOf } from "../projection/snapshot.ts";
import { viewOf } from "../projection/view.ts";
import { type Passage, passagesOf } from "../records/passages.ts";
import { rank, type Ranking } from "../records/ranking.ts";
import { isInjectable, type Memory } from "../records/record.ts";
import { writeStateFile } from "../store/diagnostics.ts";
import { checkoutAround, currentBranch } from "../store/git.ts";
import { prepareStore, type Store } from "../store/layout.ts";
import type { Settings } from "../store/settings.ts";
import { keepSpareFiles } from "../store/spare.ts";
import { termsOf } from "../understand/subject/terms.ts";
import { renderArticle } from "../views/article.ts";
import { renderPreferences, renderReview } from "../views/records.ts";
import { CACHE_VERSION, type Head, headFile, settingsKey } from "./head.ts";
import { type OpenStore, type State, stateFile } from "./state.ts";

/** More changed records than this, and the index is made again. */
const MOST_RECENT = 64;
const MOST_NAMED_DAMAGE = 20;

export interface Summary {
  head: Head;
  ranking: Ranking;
  passages: Passage[];
}

/** Enough to fill the largest snapshot on any branch. */
function cardsOf(passages: Passage[]): Card[] {
  const used = new Map<string, number>();
  return passages.filter(({ text, records }) => {
    const branches = String(records[0].branches);
    const bytes = used.get(branches) ?? 0;
    return bytes < MOST_BYTES && used.set(branches, bytes + byteLength(text) + 20);
  }).map(cardOf);
}

function recentEntries(store: Store, state: State): Entry[] {
  const { index, memory } = state;
  const changed = index && runtime.stat(`${store.cache}/${index.name}`)?.size === index.size &&
    memory.records.filter(({ steps }) => steps.length && steps[steps.length - 1][0] >= index.events);
  if (changed && changed.length <= MOST_RECENT) {
    return changed.map((record) => ({
      ...entryOf(record),
      terms: isInjectable(record) ? termsOf(record.content) : [],
    }));
  }
  state.index = { name: indexName(), events: memory.events.length, size: -1 };
  return [];
}

function tally(memory: Memory, { kept }: Ranking): Pick<Head, "totals" | "counts" | "shadows"> {
  const result: ReturnType<typeof tally> = { totals: Object.create(null), counts: {}, shadows: [] };
  for (const record of memory.records) {
    const injectable = isInjectable(record);
    const status = injectable && !kept.has(record) ? "archived" : record.status;
    result.counts[status] = (result.counts[status] ?? 0) + 1;
    if (!injectable) continue;
    const branches = record.branches?.join(" ") ?? "";
    result.totals[branches] = (result.totals[branches] ?? 0) + 1;
    for (const id of record.rivals ?? []) for (const branch of record.branches ?? []) result.shadows.push([branch, id]);
  }
  return result;
}

function problemsOf(store: Store, { damaged, profile }: State): string[] {
  const problems = Object.entries(damaged).sort().map(([path, cause]) =>
    t(
      `Skipped the damaged event ${store.inbox}/${path}.md: ${cause}`,
      `已跳过损坏的事件 ${store.inbox}/${path}.md：${cause}`,
    )
  );
  const more = problems.splice(MOST_NAMED_DAMAGE).length;
  if (more) problems.push(t(`Skipped ${more} more damaged events`, `另有 ${more} 个损坏的事件被跳过`));
  return profile.problem ? [profile.problem, ...problems] : problems;
}

/** Writes nothing, but may name a new index in `state`. */
export function summarize(store: Store, settings: Settings, state: State): Summary {
  const { memory } = state;
  const ranking = rank(memory, settings);
  const passages = passagesOf(memory, ranking);
  const recent = recentEntries(store, state);
  const head: Head = {
    version: CACHE_VERSION,
    mark: state.mark,
    settings: settingsKey(settings),
    files: {},
    index: state.index!.name,
    events: memory.events.length,
    latest: memory.latest,
    cards: cardsOf(passages),
    recent,
    ...tally(memory, ranking),
    notes: memory.notes,
    problems: problemsOf(store, state),
    behind: state.behind,
  };
  return { head, ranking, passages };
}

export function publish({ store, settings, state }: OpenStore, { head, ranking, passages }: Summary): void {
  prepareStore(store);
  const write = (name: string, data: string | Uint8Array): void => {
    const bytes = typeof data === "string" ? encode(data) : data;
    replaceFile(store.scratch, `${store.memory}/${name}`, bytes);
    head.files[name] = bytes.length;
  };
  const index = `${store.cache}/${head.index}`;
  if (state.index!.size < 0) {
    const bytes = buildIndex(ranking.ranked.map(entryOf));
    replaceFile(store.scratch, index, bytes);
    state.index!.size = bytes.length;
    for (const name of listFolder(store.cache)) {
      if (name.startsWith("recall-") && name !== head.index) remove(`${store.cache}/${name}`);
    }
  }
  head.files[index.slice(store.memory.length + 1)] = state.index!.size;
  const checkout = store.scope === "project" ? checkoutAround(store.root) : undefined;
  const view = viewOf([{ store, head }], checkout && currentBranch(checkout));
  write("current-context.md", `${snapshotOf(view, settings.budget, Date.now()).text}\n`.trimStart());
  write("preferences.md", renderPreferences(state.memory, ranking));
  write("review.md", renderReview(state.memory));
  write("memory.md", renderArticle(passages, head.counts.archived ?? 0));
  replaceFile(store.scratch, stateFile(store), JSON.stringify(state));
  replaceFile(store.scratch, headFile(store), JSON.stringify(head));
  writeStateFile(store, head);
  attempt(() => keepSpareFiles(store));
}
