import { normalize } from "../../safety/normalize.ts";
import { languageOf } from "./language.ts";

/** What a sentence's own opening ("Decision:", "As agreed,") or its section says about it. */
export type Frame = "settled" | "cause" | "open" | undefined;

export interface Trimmed {
  text: string;
  frame: Frame;
}

const LABEL = /^([^:：,，`]{1,28})(?:: |：)|^((?:as|per|按照?|根[据據]|依照?)[^,，]{2,28})[,，] ?/i;
const CLAUSE_BREAK = /(?=; | [—–] |, (?:and|but|so|though|which) |[，；])/;
const CLAUSE_JOINT = /^(?:; | [—–] |, (?:and |but |so |though )?|[，；])/;

export function frameOf(label: string): Frame {
  if (!label.trim()) return undefined;
  const plain = normalize(label);
  const language = languageOf(plain);
  if (language.openLabel.test(plain)) return "open";
  return language.settledLabel.test(plain) ? "settled" : language.causeLabel.test(plain) ? "cause" : undefined;
}

/** The first run of clauses that is not chatter, as in "X now uses Y, and all tests pass". */
function withoutChatter(text: string): string {
  const { chatter } = languageOf(text);
  const kept: string[] = [];
  for (const clause of text.split(CLAUSE_BREAK)) {
    if (!chatter.test(normalize(clause.replace(CLAUSE_JOINT, "")))) kept.push(clause);
    else if (kept.length) return kept.join("") + (/[。！]$/.test(text) ? "。" : ".");
  }
  return kept.join("").replace(CLAUSE_JOINT, "");
}

/** Cuts a sentence down to its claim, in the agent's own words. */
export function trim(sentence: string): Trimmed {
  let text = sentence.slice(languageOf(sentence).preamble.exec(sentence.toLowerCase())?.[0].length ?? 0);
  const label = LABEL.exec(text);
  const name = label?.[1] ?? label?.[2] ?? "";
  const frame = name.split(" ").length <= 5 ? frameOf(name) : undefined;
  // "Root cause:" is part of the claim, and so is "We chose X:"; a bare "Decision:" is not.
  const isOnlyLabel = label?.[2] !== undefined ||
    name.split(" ").length <= 2 && !/[A-Za-z].*[一-鿿]|[一-鿿].*[A-Za-z]|.{7}[一-鿿]/.test(name);
  if (label && frame === "settled" && isOnlyLabel) text = text.slice(label[0].length).trim();
  text = withoutChatter(text);
  // What is left of a cut sentence starts a new one, unless it starts with a name such as `pnpm`.
  return {
    text: text.replace(/^(?:the|we|all|an?|our|every)\b/, (word) => word[0].toUpperCase() + word.slice(1)),
    frame,
  };
}
