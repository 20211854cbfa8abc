export const REDACTED = "[REDACTED]";

/** Replaces secrets and personal identifiers with `[REDACTED]`. Idempotent. */
export function redact(text: string): string {
  return text
    .replace(/(?<![A-Za-z0-9])(?:sk-|gh[pousr]_|xox[abp]-|AKIA)[\w-]{16,}/g, REDACTED)
    .replace(/(:\/\/[^\s:/@]{0,64}:)[^\s/@]{1,128}@/g, `$1${REDACTED}@`)
    .replace(/((?:password|secret|token|密码|密钥)(?:=| is | ?是 ?))(?=[!-~]{0,40}\d)[!-~]{6,}/gi, `$1${REDACTED}`);
}

/** Whether the point of an already redacted sentence is to hand a secret over. */
export function handsOverSecret(redactedSentence: string): boolean {
  return /(?:\bis|[是=:：]) ?\[REDACTED\]/.test(redactedSentence);
}
