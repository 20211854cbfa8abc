import { memoize } from "../platform/memoize.ts";
import { blockReason } from "../safety/gate.ts";
import { handsOverSecret, redact } from "../safety/redact.ts";
import { mayTeach } from "./cues.ts";
import { type Candidate, candidatesIn } from "./judge/candidates.ts";
import { traitsOf } from "./traits.ts";
import { typedText } from "./typed.ts";
import type { Statement } from "./types.ts";

const MOST_CHARACTERS = 4_000;
const LONGEST_CONTENT = 500;

/** The clauses of a prompt that are worth keeping, in the order they were typed. */
export const extract = (prompt: string): Statement[] => mayTeach(prompt) ? statementsIn(prompt) : [];

/** For a prompt that has passed `mayTeach`. */
export function statementsIn(prompt: string): Statement[] {
  const statements = new Map<string, Statement>();
  // The many candidates of one long sentence would each check it again.
  const check = memoize(checkSafety);
  let room = MOST_CHARACTERS;
  for (const candidate of redactedCandidates(typedText(prompt))) {
    if (candidate.content.length > Math.min(room, LONGEST_CONTENT)) continue;
    const statement = screen(candidate, check);
    if (!statement || statement.content.length > room) continue;
    // A repeat moves to the end, so that "use A, use B, use A" ends at A.
    if (!statements.delete(statement.content)) room -= statement.content.length;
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

type Safety = "safe" | "secret" | "blocked";

function checkSafety(text: string): Safety {
  return handsOverSecret(text) ? "secret" : blockReason(text) ? "blocked" : "safe";
}

/** Whole sentences are checked, so that no harmless-looking part of a grant gets through. */
function screen(candidate: Candidate, check: (text: string) => Safety): Statement | undefined {
  const { content, verdict, sentence, sequel, prelude, holdsEverywhere } = candidate;
  // A withdrawal is never injected, and "you can drop that rule" only sounds like a permission.
  if (verdict === "withdrawal") {
    return handsOverSecret(sentence) ? undefined : { content, verdict, ...traitsOf(content) };
  }
  const unsafe = [sentence, content, sequel && `${sentence} ${sequel}`, prelude].find((text) =>
    text && check(text) !== "safe"
  );
  if (unsafe) return check(unsafe) === "blocked" && verdict !== "request" ? grant(unsafe) : undefined;
  if (!verdict) return;
  const statement: Statement = { content, verdict, ...traitsOf(content) };
  if (verdict === "request") return { ...statement, importance: "low" };
  return holdsEverywhere ? { ...statement, target: "user", scope: "personal" } : statement;
}

function grant(sentence: string): Statement | undefined {
  if (sentence.length > LONGEST_CONTENT) return;
  return { content: sentence.replace(/\s+/g, " "), verdict: "grant", ...traitsOf(sentence) };
}
