// Everything that the page shows without being asked: the article, the snapshot and the settings.
import type { OpenStore } from "../cache/state.ts";
import { lastFired } from "../hook/fired.ts";
import { HOSTS } from "../hosts/table.ts";
import { language } from "../language.ts";
import { openStores } from "../operations/records.ts";
import { hash } from "../platform/hash.ts";
import { nameOf } from "../platform/paths.ts";
import { byteLength } from "../platform/text.ts";
import { openView } from "../projection/open-view.ts";
import { snapshotOf } from "../projection/snapshot.ts";
import { type Passage, passagesOf } from "../records/passages.ts";
import { rank, type Ranking } from "../records/ranking.ts";
import { isInReview } from "../records/record.ts";
import type { Context } from "../store/context.ts";
import { readMark } from "../store/mark.ts";
import { commandName } from "../store/workspace.ts";
import { asSentence, sectionsOf } from "../views/article.ts";
import { statusTitles } from "../views/wording.ts";
import type { Organizing, Overview, PassageView } from "./api.ts";

/** The snapshot's ages move with the clock, so a version lasts no longer than this. */
const VERSION_MS = 60_000;

/** A few system calls, whatever the size of the memory, so the page can ask every second. */
export function versionOf({ workspace: { stores, branch }, settings }: Context, organizing?: Organizing): string {
  const period = Math.floor(performance.now() / VERSION_MS);
  return hash(JSON.stringify([stores.map(readMark), [...lastFired(stores)], branch, settings, organizing, period]));
}

const viewOfPassage = ({ text, records }: Passage, hidden: Set<string>): PassageView => ({
  text: asSentence(text),
  ids: records.map(({ id }) => id),
  critical: records[0].importance === "critical",
  branches: records[0].branches,
  overruled: records.every(({ id }) => hidden.has(id)),
});

function capacityOf({ store: { scope }, settings }: OpenStore, { kept }: Ranking): Overview["capacity"] {
  const used = { user: 0, memory: 0 };
  for (const { target, content } of kept) used[target] += byteLength(content);
  return (["user", "memory"] as const).map((target) => ({
    scope,
    target,
    used: used[target],
    most: settings[`capacity.${target}`],
  }));
}

export async function overviewOf(context: Context, version: string, organizing?: Organizing): Promise<Overview> {
  const { workspace, settings } = context;
  const stores = await openStores(context);
  const view = await openView(context);
  const rankings = stores.map(({ state, settings }) => rank(state.memory, settings));
  const kept = rankings.flatMap(({ kept }) => [...kept]);
  const fired = lastFired(workspace.stores);
  return {
    version,
    language: language(),
    project: nameOf(workspace.project.root),
    branch: workspace.branch,
    scopes: workspace.stores.map(({ scope }) => scope),
    command: commandName(workspace),
    problems: [...settings.problems, ...stores.flatMap(({ head }) => head.problems)],
    settings: settings.values,
    organizers: [...new Set(stores.map(({ settings }) => settings.organizer))].filter((name) => name !== "none"),
    statusTitles: statusTitles(),
    counts: {
      kept: kept.length,
      archived: rankings.flatMap(({ ranked }) => ranked).length - kept.length,
      review: stores.flatMap(({ state }) => state.memory.records.filter(isInReview)).length,
    },
    updated: kept.toSorted((a, b) => b.order - a.order)[0]?.updated,
    sections: sectionsOf(stores.flatMap(({ state }, i) => passagesOf(state.memory, rankings[i]))).map((section) => ({
      title: section.title,
      passages: section.passages.map((passage) => viewOfPassage(passage, view.hidden)),
    })),
    snapshot: snapshotOf(view, settings.values.budget, Date.now()).text,
    capacity: stores.flatMap((opened, i) => capacityOf(opened, rankings[i])),
    agents: HOSTS.map(({ name, label }) => ({ name, label, fired: fired.get(name) })),
    organizing,
  };
}
