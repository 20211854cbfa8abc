import type { Turn } from "../hosts/turn.ts";
import { appendFile, readEdge } from "../platform/files.ts";
import { hash } from "../platform/hash.ts";
import { conversationFile } from "../projection/conversation.ts";
import { prepareStore, type Store } from "../store/layout.ts";

const SAME_DELIVERY_MS = 20_000;

/**
 * Picks one of several hooks that fire for the same event. Each appends a line, which is atomic, and the first to reach
 * its nth line for an event answers the nth delivery. `caller` tells the hooks apart.
 */
export function claim(store: Store, turn: Turn, caller: string): boolean {
  const { source, agent_id, last_assistant_message } = turn.payload;
  const text = turn.prompt || String(last_assistant_message);
  const event = hash(turn.moment, turn.id, String(source), String(agent_id), text.length, text.slice(0, 500)).slice(
    0,
    8,
  );
  const [path, me, now] = [conversationFile(store, turn.session, "claims"), hash(caller).slice(0, 8), Date.now()];
  try {
    prepareStore(store);
    appendFile(path, `${event} ${me} ${now}\n`);
    const callers = readEdge(path, -4096).split("\n").map((line) => line.split(" "))
      .filter(([claimed, , at]) => claimed === event && now - Number(at) < SAME_DELIVERY_MS).map(([, who]) => who);
    const upToMine = callers.slice(0, callers.lastIndexOf(me) + 1);
    const countOf = (who: string): number => upToMine.filter((other) => other === who).length;
    return upToMine.every((who) => who === me || countOf(who) < countOf(me));
  } catch {
    // Two answers are better than none.
    return true;
  }
}
