import { normalize } from "../../safety/normalize.ts";
import { type Language, languageOf } from "./language.ts";
import type { Frame } from "./trim.ts";

export interface Setting {
  frame: Frame;
  /** The whole reply's prose, normalised. */
  reply: () => string;
  /** The sentence before this one gave a cause, so this one may give its fix. */
  followsCause: boolean;
}

export interface Judgement {
  weight: number;
  isCause: boolean;
}

/** The weight at which a sentence is kept. A decision or a cause reaches it alone; a change needs substance. */
export const KEEP = 5;

/** Code, a product's name or a version: what makes a sentence specific. In Chinese text, any Latin word is one. */
const NAMES_SOMETHING =
  /`[^`]+`|[ (][A-Z][\w.+#-]+|^[A-Z][a-z]*[A-Z0-9]|[a-z][A-Z]|\w[_/]\w|[a-z]\d|[a-z]\.[a-z]|\b(?:p?npm|yarn|bun|uv|pytest|ruff|vitest|esbuild|nginx|zod|systemd|bcrypt)\b|[一-鿿] ?[A-Za-z]{2}|[A-Za-z] ?[一-鿿]/;

/** Whether a sentence makes any claim at all. Most do not, and need no closer look. */
export function makesClaim(sentence: string): boolean {
  const plain = normalize(sentence);
  const { decision, cause, reason, replacement, change, arrangement } = languageOf(plain);
  return [change, decision, replacement, arrangement, cause, reason].some((pattern) => pattern.test(plain));
}

function weighArrangement(text: string, plain: string, language: Language, setting: Setting): number {
  const isReplacement = language.replacement.test(plain);
  const isChange = isReplacement || language.change.test(plain);
  const isArrangement = isReplacement || language.arrangement.test(plain);
  const isFix = isChange && (setting.followsCause || setting.frame === "cause");
  if (!isArrangement && !isChange) return 0;
  // With no sign of a change, "X is stored in Y" may as well come from a lesson about X.
  if (!isChange && (language.general.test(setting.reply()) || !language.grounded.test(setting.reply()))) return 0;
  return (isArrangement ? 3 : 1) + (isFix ? 3 : 0) + (NAMES_SOMETHING.test(text) ? 1 : 0) +
    (language.structure.test(plain) ? 1 : 0) + (language.breadth.test(plain) ? 1 : 0);
}

/** Weighs the evidence that a trimmed sentence states a settled, lasting fact of the project. */
export function judge(text: string, setting: Setting): Judgement {
  // Words inside code are names, not grammar.
  const plain = normalize(text).replace(/`[^`]*`/g, "`x`");
  const language = languageOf(plain);
  const rejected = { weight: 0, isCause: false };
  if (language.unsettled.test(plain) || language.general.test(plain)) return rejected;
  const isDecision = setting.frame === "settled" || language.decision.test(plain);
  const isCause = language.cause.test(plain) || setting.frame === "cause" && !language.change.test(plain) ||
    language.reason.test(plain) && language.mended.test(setting.reply()) && !language.general.test(setting.reply());
  if (language.dependent.test(plain)) return { weight: 0, isCause };
  const weight = isDecision || isCause ? KEEP + 1 : weighArrangement(text, plain, language, setting);
  if (weight < KEEP || !isDecision && language.undone.test(setting.reply())) return rejected;
  if (!language.trivia.test(plain)) return { weight, isCause };
  return language.breadth.test(plain) || isDecision && NAMES_SOMETHING.test(text)
    ? { weight: weight - 1, isCause }
    : rejected;
}
