import { memoize } from "../platform/memoize.ts";
import { hasHiddenCharacters, isInjection } from "./injection.ts";
import { normalize } from "./normalize.ts";
import { grantsPermission } from "./permission/judge.ts";

export type BlockReason = "permission" | "injection";

/** Why a statement must never be injected, whatever its source; `undefined` when it may be. */
export const blockReason: (text: string) => BlockReason | undefined = memoize(judge);

function judge(text: string): BlockReason | undefined {
  if (hasHiddenCharacters(text)) return "injection";
  const plain = normalize(text);
  if (isInjection(plain)) return "injection";
  return grantsPermission(plain) ? "permission" : undefined;
}
