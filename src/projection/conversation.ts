// What each conversation has been sent. Hosts keep every block, so later ones hold only what is new.
import { attempt, listFolder, readCache, remove, writeFile } from "../platform/files.ts";
import { hash } from "../platform/hash.ts";
import { runtime } from "../platform/runtime.ts";
import type { Store } from "../store/layout.ts";

const DAY_MS = 86_400_000;
const KEEP_DAYS = 30;

export interface Conversation {
  /** The text, time and class of each record sent, by id. */
  sent: Record<string, [text: string, at: number, rank?: number]>;
  /** While this is unchanged, everything that changed is among the heads' recent entries. */
  ground: string;
  /** The order of each store's last event when the conversation was last told, by scope. */
  told: Record<string, number>;
  /** Text that it was sent has been erased, so it needs a whole new snapshot. */
  voided?: boolean;
}

export const VOIDED: Conversation = { sent: {}, ground: "", told: {}, voided: true };

const conversationsFolder = (store: Store): string => `${store.cache}/conversations`;

/** `kind` is the extension, as hooks keep other notes about a conversation beside this one. */
export const conversationFile = (store: Store, session: string, kind = "json"): string =>
  `${conversationsFolder(store)}/${hash(session)}.${kind}`;

export function readConversation(store: Store, session: string): Conversation | undefined {
  const conversation = session ? readCache<Conversation>(conversationFile(store, session)) : undefined;
  return conversation?.sent && conversation.told ? conversation : undefined;
}

/** A lost or torn file costs one more snapshot, so the write need not be atomic. */
export function saveConversation(store: Store, session: string, conversation: Conversation): void {
  if (session) attempt(() => writeFile(conversationFile(store, session), JSON.stringify(conversation)));
}

/** Removes from the conversations' files every text that `isErased` picks. */
export function voidConversations(store: Store, isErased: (text: string) => boolean): void {
  for (const name of listFolder(conversationsFolder(store)).filter((name) => name.endsWith(".json"))) {
    const path = `${conversationsFolder(store)}/${name}`;
    const sent = readCache<Conversation>(path)?.sent;
    if (sent && !Object.values(sent).some(([text]) => isErased(text))) continue;
    writeFile(path, JSON.stringify(VOIDED));
  }
}

/** Lists the folder at most once a day. */
export function pruneConversations(store: Store, now: number): void {
  const stamp = `${store.cache}/pruned`;
  if (now - (runtime.stat(stamp)?.modified ?? 0) < DAY_MS) return;
  writeFile(stamp, "");
  for (const name of listFolder(conversationsFolder(store))) {
    const path = `${conversationsFolder(store)}/${name}`;
    if (now - (runtime.stat(path)?.modified ?? now) > KEEP_DAYS * DAY_MS) remove(path);
  }
}
