// The DeepSeek Harness plugin. Its command-hook bridges run inside the agent's sandbox, and never see the reply.
import process from "node:process";
import { type Part, send, textOfParts } from "./engine.ts";

interface Message {
  content: Part[];
  source?: { kind: string };
}

interface Session {
  header: { id: string; cwd?: string; origin?: string };
}

interface Step {
  agent: { session: Session };
  messages: Message[];
  turn: number;
}

interface Decision {
  kind: string;
  messages: Message[];
}

interface Harness {
  on(event: "agent/pre-step", handler: (step: Step, next: () => Promise<Decision>) => Promise<Decision>): void;
  on(event: "agent/turn-stopping", handler: (step: Step) => Promise<void>): void;
  on(
    event: "session/event",
    handler: (session: Session, event: { type: string; data?: { message?: Message } }) => void,
  ): void;
}

const unattended = process.argv.some((word) => /^(--profile=)?headless$/.test(word));
const payloadOf = ({ header }: Session) => ({ session_id: header.id, cwd: header.cwd ?? process.cwd(), unattended });
const isSubagent = ({ header }: Session): boolean => header.origin === "subagent";

export function apply(harness: Harness): void {
  const [started, compacted, replies] = [new Set<string>(), new Set<string>(), new Map<string, string>()];

  async function blocksFor({ agent: { session }, messages, turn }: Step): Promise<string[]> {
    const { id } = session.header;
    const answers = [];
    if (!started.has(id)) {
      started.add(id);
      const source = compacted.delete(id) ? "compact" : turn > 1 ? "resume" : "startup";
      answers.push(
        await send(isSubagent(session) ? "SubagentStart" : "SessionStart", { ...payloadOf(session), source }),
      );
    }
    // A subagent's task is marked as the user's too, though a model wrote it.
    const typed = isSubagent(session) ? [] : messages.filter(({ source }) => source?.kind === "user");
    for (const { content } of typed) {
      answers.push(await send("UserPromptSubmit", { ...payloadOf(session), prompt: textOfParts(content) }));
    }
    return answers.map(({ context }) => context).filter(Boolean);
  }

  harness.on("agent/pre-step", async (step, next) => {
    const decision = await next();
    const text = decision.kind === "enter" && (await blocksFor(step).catch(() => [])).join("\n");
    if (!text) return decision;
    const source = { kind: "plugin", plugin: "dongwo" };
    const memory = { id: crypto.randomUUID(), role: "user", content: [{ type: "text", text }], source };
    return { ...decision, messages: [...decision.messages, memory] };
  });

  harness.on("session/event", (session, { type, data }) => {
    const id = session?.header?.id;
    if (type === "assistant/message") replies.set(id, textOfParts(data?.message?.content));
    if (type === "compaction/summary" && started.delete(id)) compacted.add(id);
  });

  harness.on("agent/turn-stopping", async ({ agent }) => {
    const id = agent?.session?.header?.id;
    const reply = replies.get(id);
    replies.delete(id);
    if (reply === undefined || isSubagent(agent.session)) return;
    await send("Stop", { ...payloadOf(agent.session), last_assistant_message: reply });
  });
}
