export type Payload = Record<string, unknown>;

/** What an event means to Dongwo. `compaction` is for clients that send no start event after one. */
export type Moment = "start" | "prompt" | "reply" | "subagent" | "compaction";

/** `unattended` is a headless run; `delegated` is text that a model wrote for a subagent. */
export type Speaker = "user" | "unattended" | "delegated";

/** One agent client. Optional members default to the payload and output shape that Claude Code and Codex share. */
export interface Host {
  name: string;
  label: string;
  events: Record<string, Moment>;
  /** Variables that the client sets in the shell of its agent. */
  shellVariables?: string[];
  /** For a client that runs Claude Code's hooks too: true when it is the real caller. */
  isCalling?(payload: Payload): boolean;
  /** The folder that the agent started in. */
  folder?(payload: Payload): string | undefined;
  /** It fires the prompt event again, with an empty prompt, after each tool call. */
  firesWithoutPrompt?: boolean;
  prompt?(payload: Payload): string;
  reply?(payload: Payload): string | Promise<string>;
  /** Asked only when there is something to learn, so it may read a file. */
  speaker?(payload: Payload): Speaker;
  /** `context` is for the model and `notice` for the user; either may be empty. */
  output?(event: string, context: string, notice: string): object;
}

export const COMMON_EVENTS: Record<string, Moment> = {
  SessionStart: "start",
  UserPromptSubmit: "prompt",
  Stop: "reply",
  SubagentStart: "subagent",
};

/** Codex drops the whole answer over one key that it does not know, so nothing else goes in. */
export const nestedOutput = (event: string, context: string, notice: string): object => ({
  systemMessage: notice || undefined,
  hookSpecificOutput: context ? { hookEventName: event, additionalContext: context } : undefined,
});
