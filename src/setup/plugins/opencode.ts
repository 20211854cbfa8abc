// The OpenCode plugin. One export that is not a function would disable it.
import process from "node:process";
import { type Part, send, textOfParts } from "./engine.ts";

interface OpenCode {
  directory: string;
  client: {
    session: { get(request: { path: { id: string } }): Promise<{ data?: { parentID?: string } }> };
    tui?: { showToast(request: { body: { message: string; variant: string } }): Promise<unknown> };
  };
}

interface Conversation {
  isSubagent: boolean;
  /** The snapshot and the changes since. The system prompt has no history, so all go into every request. */
  blocks: string[];
  reply?: string;
}

type InSession = { sessionID: string };

/** Past this many characters of blocks, a new snapshot replaces them. */
const RESTART_AT = 16_000;

const unattended = process.argv.slice(2).includes("run");

/** `opencode run "two words"` delivers the quotes too, and a quotation is no evidence. */
const unquoted = (text: string): string =>
  unattended && /^"(?:[^"]|(?<=\\)")*"\s*$/.test(text) ? text.trimEnd().slice(1, -1).replaceAll('\\"', '"') : text;

export function DongwoPlugin({ client, directory }: OpenCode): Promise<object> {
  const conversations = new Map<string, Conversation>();
  const pending = new Set<Promise<unknown>>();
  const payloadOf = (id: string) => ({ session_id: id, cwd: directory, unattended });

  async function start(id: string): Promise<Conversation> {
    const { data } = await client.session.get({ path: { id } });
    // A session that cannot be looked up may be a subagent's.
    const isSubagent = !data || Boolean(data.parentID);
    const { context } = await send(isSubagent ? "SubagentStart" : "SessionStart", payloadOf(id));
    return { isSubagent, blocks: context ? [context] : [] };
  }

  async function hear(id: string, parts: Part[]): Promise<void> {
    const known = conversations.get(id);
    const conversation = known && known.blocks.join("").length < RESTART_AT ? known : await start(id);
    conversations.set(id, conversation);
    if (conversation.isSubagent) return;
    const prompt = unquoted(textOfParts(parts));
    const { context, notice } = await send("UserPromptSubmit", { ...payloadOf(id), prompt });
    // The one-line reminder would only spoil the provider's prompt cache.
    if (context.includes("\n")) conversation.blocks.push(context);
    if (notice) client.tui?.showToast({ body: { message: notice, variant: "info" } }).catch(() => {});
  }

  return Promise.resolve({
    "chat.message": ({ sessionID }: InSession, { parts }: { parts: Part[] }) => hear(sessionID, parts).catch(() => {}),
    "experimental.chat.system.transform"({ sessionID }: InSession, { system }: { system: string[] }) {
      const blocks = conversations.get(sessionID)?.blocks;
      if (blocks?.length) system.push(blocks.join("\n"));
      return Promise.resolve();
    },
    "experimental.text.complete"({ sessionID }: InSession, { text }: { text: string }) {
      const conversation = conversations.get(sessionID);
      if (conversation && !conversation.isSubagent) conversation.reply = text;
      return Promise.resolve();
    },
    async event({ event }: { event: { type: string; properties: InSession } }) {
      const conversation = event.type === "session.idle" && conversations.get(event.properties.sessionID);
      if (!conversation || conversation.reply === undefined) return;
      const work = send("Stop", {
        ...payloadOf(event.properties.sessionID),
        last_assistant_message: conversation.reply,
      });
      conversation.reply = undefined;
      pending.add(work);
      await work;
      pending.delete(work);
    },
    // OpenCode does not wait for `event`, but does for this.
    dispose: () => Promise.all(pending),
  });
}
