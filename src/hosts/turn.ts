import { hash } from "../platform/hash.ts";
import { textOf } from "../platform/json.ts";
import { COMMON_EVENTS, type Host, type Moment, type Payload } from "./host.ts";
import { HOSTS } from "./table.ts";

/** One host event, in the same shape for every host. */
export interface Turn {
  host: Host;
  payload: Payload;
  event: string;
  moment: Moment;
  session: string;
  /** Empty where the host gives none. Messages typed during a turn share its id. */
  id: string;
  folder?: string;
  prompt: string;
  inSubagent: boolean;
}

/** Agent names become folder names. */
export const agentName = (name: string): string =>
  name.toLowerCase().replace(/[^a-z0-9_-]+/g, "").slice(0, 32) || "unknown";

/** Ids go into front matter, so odd ones are replaced. */
export const safeId = (id: string): string => /^[\w.:#-]{0,100}$/.test(id) ? id : hash(id);

function hostOf(payload: Payload, agent?: string): Host {
  const name = agentName(agent ?? ("turn_id" in payload ? "codex" : "claude"));
  const borrower = name === "claude" ? HOSTS.find((host) => host.isCalling?.(payload)) : undefined;
  return borrower ?? HOSTS.find((host) => host.name === name) ?? { name, label: name, events: COMMON_EVENTS };
}

/** Undefined for an event that Dongwo has no use for. */
export function readTurn(payload: Payload, agent?: string): Turn | undefined {
  const host = hostOf(payload, agent);
  const event = textOf(payload.hook_event_name) || ("prompt" in payload ? "UserPromptSubmit" : "");
  if (!event) throw new Error("the payload has no hook_event_name");
  if (!Object.hasOwn(host.events, event)) return;
  const moment = host.events[event];
  if (moment === "prompt" && typeof payload.prompt !== "string") throw new Error("the payload's prompt is not text");
  return {
    host,
    payload,
    event,
    moment,
    session: safeId(textOf(payload.conversation_id ?? payload.session_id ?? payload.sessionId)),
    id: safeId(textOf(payload.prompt_id ?? payload.turn_id ?? payload.generation_id)),
    folder: (host.folder ? host.folder(payload) : textOf(payload.cwd)) || undefined,
    prompt: moment === "prompt" ? host.prompt?.(payload) ?? textOf(payload.prompt) : "",
    inSubagent: Boolean(payload.agent_id),
  };
}
