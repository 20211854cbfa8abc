// A scheduled prompt looks exactly like typing. Only the stop event before it lists the schedule.
import type { Turn } from "../hosts/turn.ts";
import { appendFile, attempt, readText } from "../platform/files.ts";
import { hash } from "../platform/hash.ts";
import { textOf } from "../platform/json.ts";
import { conversationFile } from "../projection/conversation.ts";
import { prepareStore, type Store } from "../store/layout.ts";

const fileOf = (store: Store, { session }: Turn): string => conversationFile(store, session, "schedule");

export const isScheduled = (store: Store, turn: Turn, prompt = turn.prompt): boolean =>
  Boolean(readText(fileOf(store, turn))?.includes(hash(prompt.trim())));

export function noteSchedule(store: Store, turn: Turn): void {
  const jobs = turn.payload.session_crons ?? turn.payload.crons;
  for (const prompt of Array.isArray(jobs) ? jobs.map((job) => textOf(job?.prompt)) : []) {
    attempt(() => {
      prepareStore(store);
      if (!isScheduled(store, turn, prompt)) appendFile(fileOf(store, turn), `${hash(prompt.trim())}\n`);
    });
  }
}
