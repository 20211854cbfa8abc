import { fold, HAN } from "../understand/text/fold.ts";

/** Traditional and Simplified pairs that the gate's tables need beyond those that `fold` knows. */
const TRADITIONAL = "@T";
const SIMPLIFIED = "@S";

/** Lower case, Simplified, and with full-width or decorative letters made plain, so that one spelling matches all. */
export function normalize(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.toLowerCase();
  const folded = fold(text.normalize("NFKC")).replace(/[ \t\r]+/g, " ");
  if (!HAN.test(folded)) return folded;
  let simplified = "";
  for (const character of folded) simplified += SIMPLIFIED[TRADITIONAL.indexOf(character)] ?? character;
  return simplified;
}
