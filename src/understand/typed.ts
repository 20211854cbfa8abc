import { dropFences, dropWrappers, GAP } from "./typed/wrappers.ts";

/** The part of a prompt that the user typed. */
export function typedText(prompt: string): string {
  if (/^\s*\/[\w:-]+(?:\s|$)/.test(prompt)) return "";
  return dropFences(dropWrappers(prompt)).replace(/^>.*/gm, "").replaceAll(GAP, "").trim();
}
