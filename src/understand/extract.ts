import { blockReason } from "../safety/gate.ts";
import { handsOverSecret, redact } from "../safety/redact.ts";
import { mayTeach } from "./cues.ts";
import { type Candidate, candidatesIn } from "./judge/candidates.ts";
import { traitsOf } from "./traits.ts";
import { typedText } from "./typed.ts";
import type { Statement, Traits } from "./types.ts";

const MOST_CHARACTERS = 4_000;
const LONGEST_CONTENT = 500;

/** The clauses of a prompt that are worth keeping, in the order they were typed. */
export function extract(prompt: string): Statement[] {
  if (!mayTeach(prompt)) return [];
  const statements = new Map<string, Statement>();
  let room = MOST_CHARACTERS;
  for (const candidate of redactedCandidates(typedText(prompt))) {
    const statement = screen(candidate);
    if (!statement || statements.has(statement.content)) continue;
    if (statement.content.length > Math.min(room, LONGEST_CONTENT)) continue;
    room -= statement.content.length;
    statements.set(statement.content, statement);
  }
  return [...statements.values()];
}

/** Splitting could cut a secret in two, so text that holds one is redacted whole and read again. */
function redactedCandidates(text: string): Candidate[] {
  const candidates = candidatesIn(text);
  if (!candidates.length) return candidates;
  const redacted = redact(text);
  return redacted === text ? candidates : candidatesIn(redacted);
}

/** Whole sentences are checked, so that no harmless-looking part of a grant gets through. */
function screen({ content, verdict, sentence, sequel, holdsEverywhere }: Candidate): Statement | undefined {
  if (handsOverSecret(sentence)) return;
  // A withdrawal is never injected, and "you can drop that rule" only sounds like a permission.
  if (verdict === "withdrawal") return { content, verdict, ...traitsOf(content) };
  const blocked = [sentence, content, sequel && `${sentence} ${sequel}`].find((text) => text && blockReason(text));
  if (blocked) {
    if (verdict === "request" || handsOverSecret(blocked)) return;
    return { content: blocked.replace(/\s+/g, " "), verdict: "grant", ...traitsOf(blocked) };
  }
  if (!verdict) return;
  const traits: Traits = holdsEverywhere
    ? { ...traitsOf(content), target: "user", scope: "personal" }
    : traitsOf(content);
  if (verdict === "request") return { content, verdict, ...traits, importance: "low" };
  return { content, verdict, ...traits };
}
