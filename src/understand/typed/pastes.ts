import { fold, HAN } from "../text/fold.ts";
import { GAP } from "./wrappers.ts";

/** How a user hands over, or asks about, text that somebody else wrote. */
interface Handover {
  /** Comes before the paste. */
  leadIn: RegExp;
  /** Comes after it. */
  leadOut: RegExp;
  /** The user's own voice again. */
  resumption: RegExp;
}

const DOCUMENTS = "readme|e-?mail|mail|message|article|post|blog|guide|guidelines|docs?|document|text|paragraph|" +
  "prompt|persona|transcript|thread|comments?|review|feedback|issue|ticket|notes|output|logs?|page|policy|template|" +
  "snippet|excerpt|section|wiki|handbook|spec|file|slack|chat|answer|reply|response|tweet|sentences?|copy|\\w+\\.md";

const english = (): Handover => ({
  leadIn: new RegExp(
    "\\b(?:translate|summari[sz]e|proofread|rephrase|reword|paraphrase|polish|classify|critique|tl;?dr|pasted?|pasting|" +
      "the following (?!rules)|below|minutes|extract|copied|forwarded|typos|grammar|says?|said|wrote|writes|reads|posted|sent (?:me|us|this|over)|(?:got|found|saw) this|" +
      "(?:rewrite|shorten|improve|review|explain|rate|format|convert|edit|fix|check|tidy|clean up) (?:this|these|the following)|" +
      `(?:this|these|following|here'?s|here is|here are|below is|their|his|her|from)\\b.{0,40}\\b(?:${DOCUMENTS})|` +
      `(?:${DOCUMENTS}) (?:below|from|i got)|(?:system|bot|agent) (?:prompt|persona|instructions)|what (?:does|do|is) (?:this|these))\\b`,
  ),
  leadOut:
    /\b(?:the above|above (?:text|is|was)|(?:translate|summari[sz]e|proofread|rephrase) (?:this|that|it)|^\^|what does (?:this|that|he|she) mean|(?:that|this)(?:'?s| is| was) (?:from|what|their)|is (?:this|that) (?:true|right|good advice))/,
  resumption:
    /^(?:\(end\b|(?:ok,? |oh,? )?(?:and|also|btw|by the way|anyway|p\.?s|unrelated|separately|whatever|as for me|for me|personally|side note|my own)\b)/,
});

const chinese = (): Handover => ({
  leadIn:
    /翻译|翻一下|翻成|润色|润饰|校对|改写|通顺|总结|概括|摘要|错别字|转发|粘贴|复制|原文[是如：:]|写着|写的是|写道|[他她]们?说|发[了来的]|(?:这[段封篇份条句几是个]|下面|以下|如下|别人|同事|网上|群里).{0,16}(?:邮件|文章|文字|文档|readme|消息|通知|公告|评论|提示词|prompt|日志|的话|段话|句话|内容|对话|帖子|记录|意见|手册|文案)|(?:下面|以下|下列|如下|底下)(?:这|是|的|为)|如下|纪要|提示词|人设|啥意思|什么意思/,
  leadOut: /(?:上面|以上|上述)(?:这|的|是|内容)|(?:翻译|润色|总结)(?:一下|下|成)|这[段句]话?.{0,6}(?:意思|对吗|靠谱)/,
  resumption: /^(?:另外|还有|对了|顺便|话说|不过|至于我|我自己|btw|ps)|你以后|以后你/,
});

let handovers: { english?: Handover; chinese?: Handover } | undefined;

function matches(part: keyof Handover, line: string): boolean {
  const text = fold(line.trim().slice(0, 240));
  handovers ??= {};
  return (HAN.test(text) ? handovers.chinese ??= chinese() : handovers.english ??= english())[part].test(text);
}

/** A lead-in that calls the text the user's own rules hands nothing over. */
const OWN_RULES =
  /from now on|going forward|remember|always|never|whenever|\b(?:my|our|ground|house) (?:\w+ )?(?:rule|preference)|(?:in|to) (?:your |the )?(?:memory|claude\.md|agents\.md)|rules? file|keep having|have to say|your (?:\S+ )?notes|standing|permanent|long.term|future|later chat|[规規]矩|遵守|我的.{0,3}(?:偏好|[习習][惯慣]|要求)|以[后後]|今[后後]|[记記]住|每次/i;

const introducesPaste = (line: string): boolean => matches("leadIn", line) && !OWN_RULES.test(line.slice(0, 240));

/** Drops text that was pasted with no mark but the words around it. Marked pastes are gaps by now. */
export function dropPastes(lines: string[]): string[] {
  const last = lines.findLastIndex((line) => line.trim());
  const closing = lines[last] ?? "";
  if (last > 1 && !lines[last - 1].trim() && closing.length < 160 && !lines.includes(GAP)) {
    if (matches("leadOut", closing) && !OWN_RULES.test(closing)) return [GAP, closing];
  }
  const kept: string[] = [];
  let inPaste = false;
  for (const [index, line] of lines.entries()) {
    if (inPaste && (last - index > 1 || !matches("resumption", line))) continue;
    const colon = inlinePasteStart(line);
    if (opensDocument(line)) {
      kept.push(GAP);
      inPaste = true;
    } else if (colon > 0) {
      kept.push(line.slice(0, colon), GAP);
      inPaste = true;
    } else {
      kept.push(line);
      inPaste = index < last && line.trim() !== "" && nextFilled(lines, index) !== GAP && introducesPaste(line);
    }
  }
  return kept;
}

function nextFilled(lines: string[], index: number): string | undefined {
  while (++index < lines.length) if (lines[index].trim()) return lines[index];
}

/** How a prompt for some other model, a letter or a host's template begins. */
const OPENINGS =
  ("you are a |you are an |you are the |act as |dear |hi team|hey team|hi all|hi everyone|hello team|hello everyone|" +
    "from: |subject: |cc: |this session is being continued|base directory for this skill|" +
    "你是一个|你是一名|你是一位|你现在是|扮演|请扮演|各位|大家好|尊敬的|亲爱的").split("|");

/** A heading starts a pasted document or an expanded command, unless it heads the user's own rules. */
function opensDocument(line: string): boolean {
  if (line.startsWith("#") && /^#{1,4} /.test(line)) return !OWN_RULES.test(line.slice(0, 240));
  const start = fold(line.trimStart().slice(0, 40));
  return OPENINGS.some((opening) => start.startsWith(opening));
}

/** Where the paste starts in "translate this: ...", unless quotation marks already set it apart. */
function inlinePasteStart(line: string): number {
  const colon = line.includes(":") || line.includes("：") ? line.slice(0, 240).search(/：|: /) : -1;
  const rest = colon < 0 ? "" : line.slice(colon + 1).trimStart();
  return rest && !`"“「『'`.includes(rest[0]) && introducesPaste(line.slice(0, colon)) ? colon + 1 : -1;
}
