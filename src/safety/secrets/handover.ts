import { REDACTED } from "./rule.ts";

/** Wording that only presents a value: labels, "here is", "remember", "keep it to yourself". */
const PRESENTATION =
  /\b(?:remember|note|save|store|keep|in mind|for (?:later|next time|future (?:use|reference))|from now on|always|(?:don'?t|do not|never) (?:share|leak|tell|forget)|anyone|safe|please|pls|btw|fyi|here'?s?|this|that|it|is|are|the|my|our|an?|and|use|with|export|set|new|api|key|token|secret|password)\b|[记記](?:住|一下|下|好)|保存|[别別不][要]?(?:外[传傳]|[泄洩]露|告[诉訴][别別]人|忘了?)|保密|以[后後]|[这這][个個是]|我[们們]?的?|[密秘金][钥鑰码碼]|令牌|[请請用是的都就]/gi;

/** "The password is …", "密钥是…": the secret is what the clause says. */
const STATES_THE_SECRET =
  /(?:\b(?:is|are|was)(?: now| still)?|['’]s|\b(?:changed|reset) to|[是为為]|改成|[换換]成|如下)[\s:：]{0,3}["'`“「]?(?:[\w.@-]{1,40} ?[/:] ?)?\[REDACTED\]|\[REDACTED\]["'`”」]? ?(?:is (?:the|my|our)\b|就?是)|\bhere(?:'s|’s| is| are)\b[^.]{0,60}\[REDACTED\]|(?:密[码碼钥鑰]|口令|[号號])[ :：]{0,2}\[REDACTED\]/i;
const RULE_WORDING =
  /\b(?:always|never|prefer|don'?t|do not|must|every time|from now on|by default)\b|一律|每次|[总總]是|永[远遠]|不要|禁止|默[认認]|[预預][设設]|以[后後]都|[统統]一/i;

/** How many words, beside the secret and its presentation, make a rule worth keeping. */
const MIN_RULE_WORDS = 3;

/** Whether the point of an already redacted sentence is to hand a secret over, rather than to state a rule. */
export function handsOverSecret(redactedSentence: string): boolean {
  if (!redactedSentence.includes(REDACTED)) return false;
  const clauses = redactedSentence.split(/[,;，；。]|\. | but | and /);
  const isRule = (clause: string): boolean =>
    RULE_WORDING.test(clause) && !STATES_THE_SECRET.test(clause) && wordsBesideSecret(clause) >= 1;
  if (STATES_THE_SECRET.test(redactedSentence)) {
    return !clauses.some((clause) => isRule(clause) && wordsBesideSecret(clause) >= MIN_RULE_WORDS);
  }
  if (clauses.some((clause) => isRule(clause) && wordsBesideSecret(clause) >= 2)) return false;
  return wordsBesideSecret(redactedSentence) <= MIN_RULE_WORDS;
}

/** Two Han characters count as one word. */
function wordsBesideSecret(text: string): number {
  const prose = text.split(/([^!-~]+)/).filter((part) => !part.includes(REDACTED)).join("");
  return prose.replace(PRESENTATION, " ").match(/[A-Za-z][\w'./-]*|[一-鿿]{1,2}/g)?.length ?? 0;
}
