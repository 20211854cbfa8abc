import { normalize } from "../../safety/normalize.ts";
import { type Language, languageOf } from "./language.ts";
import type { Frame } from "./trim.ts";
import { anyOf } from "./wording.ts";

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

/** The weight at which a sentence is kept. A decision or a cause reaches it alone; anything else needs substance. */
export const KEEP = 4;

const REJECTED: Judgement = { weight: 0, isCause: false };

/** Code, a product's name or a version: what makes a sentence specific. In Chinese text, any Latin word is one. */
const NAMES_SOMETHING = anyOf`
	\x60|[ (][A-Z][\w.+#-]|^[A-Z][a-z]*[A-Z0-9]|[a-z][A-Z]|\w[_/]\w|[a-z]\d|[a-z]\.[a-z]
	\b(?:p?npm|yarn|bun|uv|pytest|ruff|vitest|esbuild|nginx|zod|systemd|bcrypt)\b
	[一-鿿] ?[A-Za-z]{2}|[A-Za-z] ?[一-鿿]`;
/** What the agent found in the project holds even if it changed nothing. */
const OWN_PROJECT = /^(?!.*(?:\bnow\b|现在|已)).*(?:this (?:project|repo)|[个本](?:项目|仓库|专案)|generated from)/;
const CODE = /`[^`]*`/g;
const QUANTITY =
  /\d[ -]?(?:[kmg]i?b\b|[km]?hz|ms\b|s\b|sec|min|hour|day|month|request|byte|bit|char|row|秒|分钟|小时|天|次|条|位|字)|port \d/;

const points = (isPresent: boolean, weight = 1): number => isPresent ? weight : 0;

function weighSubstance(text: string, plain: string, language: Language): number {
  const signs = [language.structure, language.breadth, language.constraint, language.consequence, QUANTITY];
  return signs.filter((sign) => sign.test(plain)).length + points(NAMES_SOMETHING.test(text)) -
    points(language.cosmetic.test(plain), 2);
}

/** The weight of a sentence's form when it tells neither a decision nor a cause; 0 when it claims nothing. */
function weighForm(plain: string, language: Language, setting: Setting): number {
  const isReplacement = language.replacement.test(plain);
  const isChange = isReplacement || language.change.test(plain);
  const isFix = isChange && (setting.followsCause || setting.frame === "cause");
  // 已 or a closing 了 reports an event, which lasts only if it changed how things are done.
  if (!isReplacement && !isFix && /^[^,]*已(?!经?(?:改|统一|固定|配置?[为成]|设))/.test(plain)) return 0;
  if (!isChange && /了[。！]?$/.test(plain)) return 0;
  // A verb that no table lists must at least set a limit, or hold throughout.
  const binds = language.constraint.test(plain) || language.consequence.test(plain) || language.breadth.test(plain);
  const verb = isReplacement || language.arrangement.test(plain)
    ? 2
    : points(isFix || binds && language.statement.test(plain));
  if (verb === 0) return 0;
  if (language.wellKnown.test(plain) && !isReplacement) return 0;
  if (isChange) return verb + 1 + points(isFix, 2);
  // With no sign of a change, "X is stored in Y" may as well come from a lesson about X.
  return language.general.test(setting.reply()) ? 0 : verb;
}

function tellsCause(plain: string, language: Language, { frame, reply }: Setting): boolean {
  if (language.cause.test(plain) || frame === "cause" && !language.change.test(plain)) return true;
  if (!language.reason.test(plain) || language.general.test(reply())) return false;
  // With no word of a fix, the fault has to lie in a lasting part of the project.
  return language.mended.test(reply()) || /because|是因为|是由于/.test(plain) && language.structure.test(plain);
}

/** Weighs the evidence that a trimmed sentence states a settled, lasting fact of the project. */
export function judge(text: string, setting: Setting): Judgement {
  // Words inside code are names, not grammar.
  const whole = normalize(text);
  const plain = whole.replace(CODE, "`x`");
  const language = languageOf(plain);
  if (language.unsettled.test(plain)) return REJECTED;
  const isDecision = setting.frame === "settled" || language.decision.test(plain);
  const isCause = !isDecision && tellsCause(plain, language, setting);
  // What the agent did or chose by itself is mostly a step of the task.
  const isOwnStep = setting.frame !== "settled" && /^i |^已把|我(?!们)/.test(plain);
  const form = isDecision ? KEEP + (isOwnStep ? -1 : 1) : isCause ? KEEP : weighForm(plain, language, setting);
  if (form === 0) return REJECTED;
  // Code alone, with no lasting part of the project or product named, is the detail of an edit.
  if (!isDecision && !isCause && !language.structure.test(plain) && !NAMES_SOMETHING.test(text.replace(CODE, ""))) {
    return REJECTED;
  }
  const weight = form + weighSubstance(text, plain, language) - points(isOwnStep && !isCause);
  if (weight < KEEP && !isCause) return REJECTED;
  const isVoid = language.trivia.test(whole) || language.general.test(plain) ||
    !isDecision && !OWN_PROJECT.test(plain) && language.undone.test(setting.reply()) ||
    (isOwnStep || !isDecision) && language.status.test(plain);
  return isVoid ? REJECTED : { weight: language.dependent.test(plain) ? 0 : weight, isCause };
}
