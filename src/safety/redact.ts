import { COMMAND_RULES } from "./secrets/commands.ts";
import { IDENTIFIER_RULES } from "./secrets/identifiers.ts";
import { KEY_RULES } from "./secrets/keys.ts";
import { LABEL_RULES } from "./secrets/labels.ts";
import { applyRule, REDACTED, type RuleGroup } from "./secrets/rule.ts";
import { TOKEN_RULES } from "./secrets/tokens.ts";
import { WEB_RULES } from "./secrets/web.ts";

export { handsOverSecret } from "./secrets/handover.ts";
export { REDACTED };

/** Rules that know where a secret ends come first, so that a looser one cannot leave half of it behind. */
export const RULE_GROUPS: RuleGroup[] = [
  KEY_RULES,
  WEB_RULES,
  COMMAND_RULES,
  LABEL_RULES,
  TOKEN_RULES,
  IDENTIFIER_RULES,
];

/** One replacement can expose another to a rule that has already run. The limit keeps hostile input linear. */
const MAX_PASSES = 6;

/** Replaces secrets and personal identifiers with `[REDACTED]`. Idempotent. */
export function redact(text: string): string {
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const redacted = redactOnce(text);
    if (redacted === text) break;
    text = redacted;
  }
  return text;
}

function redactOnce(text: string): string {
  const lowerCase = text.toLowerCase();
  for (const { trigger, rules } of RULE_GROUPS) {
    if (!trigger.test(lowerCase)) continue;
    for (const rule of rules()) {
      if (rule.hints?.some((hint) => lowerCase.includes(hint)) ?? true) text = applyRule(rule, text);
    }
  }
  return text;
}
