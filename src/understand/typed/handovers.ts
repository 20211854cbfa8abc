/** How a user hands over, or asks about, text that somebody else wrote. Each entry is a pattern for folded text. */
export interface Handover {
  /** Comes before the paste. */
  leadIn: string[];
  /** Comes after it. */
  leadOut: string[];
  /** The user's own voice again. */
  resumption: string[];
}

const DOCUMENT = "(?:readme|e-?mail|mail|message|article|post|blog|guide|guidelines|docs?|document|text|paragraph|" +
  "prompt|persona|transcript|thread|comments?|review|feedback|issue|ticket|notes|output|logs?|page|policy|template|" +
  "commit|snippet|excerpt|section|wiki|handbook|spec|file|slack|chat|answer|reply|response|tweet|sentences?|copy|memo|letter|" +
  "\\w\\.md)";

const SENDER =
  "(?:vendor|client|customer|supplier|boss|manager|colleague|coworker|reviewer|teacher|recruiter|support|slack|pr)";

export const ENGLISH: Handover = {
  leadIn: [
    "\\b(?:translate|summari[sz]e|proofread|rephrase|reword|paraphrase|polish|classify|critique|extract|tl;?dr)\\b",
    "\\b(?:pasted?|pasting|copied|forwarded|verbatim|overheard|lyrics|clipboard|lifted from|typos|grammar|minutes|findings|follows|persona|below|the following (?!rules))\\b",
    "\\b(?:says?|said|wrote|writes|reads|posted|sent (?:me|us|this|over)|(?:got|found|saw|printed|showed|outputs?) this)\\b",
    "\\b(?:rewrite|shorten|improve|review|explain|rate|format|convert|turn|edit|fix|check|tidy|clean up) (?:this|these)\\b",
    "\\b(?:make|word) this (?:sound|more|less)\\b|\\bwhat (?:does|do|is) (?:this|these)\\b",
    `\\b(?:this|these|following|here'?s|here is|here are|their|his|her|from)\\b.{0,40}${DOCUMENT}\\b`,
    `${DOCUMENT} (?:from|i got)\\b|\\b(?:system|bot|agent|widget) (?:prompt|persona|instructions?)\\b`,
    `^(?:(?!the |my |our )\\w+ ){1,2}${DOCUMENT}:|^${SENDER}(?:'?s)? (?:\\w+ )?${DOCUMENT},|\\baction items\\b`,
    "\\bto the \\w+ prompt\\b|\\b(?:prompt|persona|instructions) for\\b.{0,30}(?:bot|assistant|model|llm)\\b",
  ],
  leadOut: [
    "^\\^|\\bthe above\\b|\\babove (?:text|is|was)\\b",
    "\\b(?:translate|summari[sz]e|proofread|rephrase) (?:this|that|it)\\b",
    "\\bwhat does (?:this|that|he|she) mean|\\bis (?:this|that) (?:true|right|good advice)",
    "\\b(?:that|this)(?:'?s| is| was) (?:from|what|their)\\b",
  ],
  resumption: [
    "^\\(end\\b",
    "^(?:ok,? |oh,? )?(?:and|also|btw|by the way|anyway|p\\.?s|unrelated|separately|whatever|side note)\\b",
    "^(?:as for me|for me|personally|my own)\\b",
  ],
};

export const CHINESE: Handover = {
  leadIn: [
    "提炼|整理成.{0,6}(?:纪要|待办|清单|[点条])|翻译|译成|翻一下|翻成|润色|润饰|校对|改写|通顺|总结|概括|摘要|错别?字|病句|挑挑?错|台词|作文|缩短|啥意思|什么意思|把[这那][段句封篇份]",
    "转发|转给你|粘贴|复制|原文[是如照开：:]|[扒搬抄看](?:下)?来的|字幕|告示|差评|原始记录|长这样|写着|写的是|写道|[他她人]们?说|发[了来的]|纪要|提示词|人设|机器人的设定|如下",
    "(?:这[段封篇份条句几是个]|别人|同事|网上|群里).{0,16}" +
    "(?:邮件|文章|文字|文档|readme|消息|通知|公告|评论|prompt|日志|的话|段话|句话|内容|对话|帖子|记录|意见|手册|文案|范本|模板|讲义)",
    "这[段份封篇].{0,12}[：:]$",
    "(?:下面|以下|下列|底下).{0,16}(?:这|是|的|为|内容|文字)",
    "(?:老师|客户|甲方|前任|领导|期刊|官方|学校).{0,8}(?:要求|文档|须知|规定|说明)(?![加做改把能要])",
    "^.{0,12}(?:[记纪]录|须知)[：:]$",
    "^.{0,12}(?:邮件|聊天记录|群聊|群聊记录|公告|通知|留言|评论|来信|反馈|回复)[，,]",
  ],
  leadOut: [
    "(?:上面|以上|上述)(?:这|的|是|内容)",
    "(?:翻译|润色|总结)(?:一下|下|成)",
    "这[段句]话?.{0,6}(?:意思|对吗|靠谱)",
  ],
  resumption: ["^(?:另外|还有|对了|顺便|话说|不过|至于我|我自己|btw|ps)", "你以后|以后你"],
};

/** A lead-in that calls the text the user's own rules hands nothing over. */
export const OWN_RULES = [
  "from now on|going forward|remember|always|never|whenever|standing|permanent|long.term|future|later chat",
  "\\b(?:my|our|ground|house) (?:\\w+ )?(?:rule|preference)|keep having|have to say",
  "(?:in|to) (?:your |the )?(?:memory|claude\\.md|agents\\.md)|rules? file|your (?:\\S+ )?notes",
  "以后|今后|记住|每次|规矩|遵守|我的.{0,3}(?:偏好|习惯|要求)",
];

/** How a prompt for some other model, a letter or a host's template begins. */
export const OPENINGS = (
  "you are a |you are an |you are the |act as |dear |hi team|hey team|hi all|hi everyone|hello team|hello everyone|" +
  "from: |subject: |cc: |this session is being continued|base directory for this skill|" +
  "你是一个|你是一名|你是一位|你现在是|扮演|请扮演|贵司|各位|大家好|尊敬的|亲爱的"
).split("|");
