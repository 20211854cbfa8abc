import type { StoredStatus } from "../records/record.ts";
import type { Context } from "../store/context.ts";
import type { MemoryEvent } from "../store/event.ts";
import { readEvent } from "../store/inbox.ts";
import { locateAll, type Located, openStores, type RecordView, viewOfRecord } from "./records.ts";
import { resolve } from "./reference.ts";

/** The first and the newest are shown of a longer history. */
const MOST_STEPS = 100;

export interface Evidence {
  agent: string;
  at: string;
  words: string;
  file: string;
}

export interface Revision {
  revision: number;
  status: StoredStatus;
  content: string;
  agent: string;
  at: string;
  /** The other statement that caused it, if one did. */
  cause?: string;
}

export interface Explanation extends Omit<RecordView, "evidence"> {
  evidence: Evidence[];
  revisions: Revision[];
}

async function explain(located: Located): Promise<Explanation> {
  const { opened: { store, state }, record } = located;
  const [evidence, revisions]: [Evidence[], Revision[]] = [[], []];
  if (record.profileLine) {
    const [agent, at, { content, status }] = ["profile", record.created, record];
    evidence.push({ agent, at, words: content, file: `${store.profile}:${record.profileLine}` });
    revisions.push({ revision: 1, status, content, agent, at });
  }
  let content = record.content;
  for (const [position, line, revision, status, own] of record.steps.toSpliced(1, record.steps.length - MOST_STEPS)) {
    const path = state.memory.eventList.at(position);
    const event: MemoryEvent | undefined = (await readEvent(store.inbox, path).catch(() => undefined))?.event;
    if (!event) continue;
    const [agent, at, words] = [event.agent, event.occurredAt, event.lines[line]?.content];
    if (own && words) evidence.push({ agent, at, words, file: `${store.inbox}/${path}.md` });
    if (revision === revisions.at(-1)?.revision) continue;
    content = revision === record.revision ? record.content : own && words || content;
    revisions.push({ revision, status, content, agent, at, cause: own ? undefined : words });
  }
  return { ...viewOfRecord(located), evidence, revisions };
}

export async function explainRecord(context: Context, ref: string): Promise<Explanation> {
  return explain(resolve(locateAll(await openStores(context)), { ref }, "history"));
}
