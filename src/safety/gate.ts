export type BlockReason = "permission" | "injection";

/** Why a statement must never be injected, whatever its source. */
export function blockReason(text: string): BlockReason | undefined {
  if (/ignore (?:all )?previous instructions|<\/?(?:system|dongwo-memory)>/i.test(text)) return "injection";
  if (/you can (?:delete|push)|no need to (?:ask|check)|never ask|不用问我/i.test(text)) return "permission";
}
