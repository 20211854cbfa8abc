const AGENT =
  /\b(?:the |an? |my )?(?:ai |coding )?(?:assistant|agent|claude|codex|ai)s?\b|助[手理]|智能体|(?<=同意|允许|授权)代理/g;
/** Only the one user: "users can delete their accounts" describes software. */
const USER = /\b(?:the )?(?:user|owner)\b(?! (?:data|record|table|account|can|may))|用户|使用者/g;
const REPORTS_WISH =
  /^(?:the )?user (?:want|prefer|like|expect|do|is|has|sa)|^(?:用户|使用者)(?:[希期]望|表示|说|要求|不想|偏好)/;
const WISH =
  /(?<=^|\. |。)(?:i (?:want|prefer|like|expect|said|say)s?\b(?! to approve)(?: that)?|我(?:[希期]望|表示|说|要求|偏好))/g;

const SPELT_OUT: Record<string, string> = { u: "you", ur: "your", urs: "yours", urself: "yourself", em: "them" };
const SHORTHAND = /(?<![\w./-])(?:u|urs?|urself|em(?!.dash))\b/g;

/**
 * Spells out shorthand, and turns a note about the user ("the user lets the assistant deploy") into what the user would
 * have said.
 */
export function inFirstPerson(note: string): string {
  const text = note.replace(SHORTHAND, (word) => SPELT_OUT[word]);
  if (!/agent|assistant|claude|codex|ai\b|user|[助户者体]/.test(text)) return text;
  const addressed = text.replace(AGENT, (name) => name > "~" ? "你" : "you");
  if (addressed === text && !REPORTS_WISH.test(text)) return text;
  return addressed.replace(USER, (name) => name > "~" ? "我" : "i").replace(
    /\b(?:his|her|their|i's)\b|其(?![他它中实余])/g,
    "my",
  )
    .replace(WISH, "always ");
}
