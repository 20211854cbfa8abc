// How people ask for a rule to be written down: a verb of storing, a place where rules live, and the words that lead
// into the rule. Each entry is a pattern for folded text. Fixed phrases, such as "make a note", are under `save` in
// the cue tables.

const FILE = "[\\w.~/@-]{0,60}(?:(?:claude|agents?|gemini|qwen|instructions|rules)(?:\\.local)?\\.md|\\.mdc|" +
  "(?:cursor|windsurf|cline)rules?|/rules(?:/[\\w.-]{1,40})?|(?:project|user)_rules)";

/** One of these is in any match, so that other text never compiles the patterns. */
export const HINTS: string[] = [
  ..."memor,memeor,rule,instruction,notes,.md,preferences,habit,routine,claudemd,claude md,claude config,is there"
    .split(","),
  ..."记忆 规则 规范 守则 准则 全局 全域 的设".split(" "),
];

const ASKS = "(?:(?:(?:can|could) we|is there a way to|i (?:want|need|would like) you to|" +
  "(?:you|we) need to|you should|(?:might|would) be (?:worth|good) to|(?:would you |do you )?mind) )?";
const PUT =
  "(?:add|put|save|write|note|store|record|stick|keep|update|include|commit|chuck|get|take|log|remember|jot|" +
  "adding|putting|saving|noting|document|leave|make|mention|specify|state|append|remind yourself|(?:make sure|ensure) (?:it|this) is (?:documented|noted))";
const KIND = "(?:(?:new|permanent|standing|hard|strict|global|project|cursor|claude|quick|short) ){0,2}";
const ENTRY = `(?:an?|this|one) ${KIND}(?:line|note?|rule|reminder|instruction|memory|guideline)`;
const POINTER = "(?:(?:this|that|these|those)(?: (?:one|rules?|points?|preferences?|lesson|info(?:rmation)?|fact))?|" +
  `it|them|the same|${ENTRY})`;
const WHOSE =
  "(?:(?:your|ur) (?:[\\w-]+ ){0,2}|(?:the|teh|my|our|an?|this|project|global|user|cursor|claude|copilot|repo|" +
  "workspace|agent|root|top-level|general|permanent|long-term|persistent|hard|standing|level|custom|\\w+'s|\\w+ section of) ){0,4}";
const PLACE = `(?:${WHOSE}(?:${FILE}|claude(?: ?md| config)|meme?or(?:y|ies|t)|rules?|instructions?)|` +
  "(?:your|ur|the project) (?:[\\w-]+ ){0,2}(?:notes|preferences))(?: file| bank)?(?![\\w-])";
const IN_PLACE = `(?:to|in|into|as|at the (?:very )?top of) (?:(?:the |your )?skills and )?${PLACE}`;
const SAYS = "(?:say|state|note|mention|specif(?:y|ie)|require|explain|know|tell|remind)s?(?: you(?:rself)?)?";

/** "So that you never…", "saying that…": what follows is the rule. "About using npm" could be for it or against. */
const LEADS_IN =
  ` (?:to (?:add|include) (?:${ENTRY}|instructions)|to (?:make sure|be sure|ensure|remember)|so(?: that)?|` +
  `(?:to|that|make sure it) ${SAYS}|saying|stating|(?:telling|reminding|for) you(?:rself)?|that|to|` +
  "about(?= (?:always|never|not|only) ))\\b(?: that| to)?" +
  "(?: you(?: should| will| must| know to| remember to)?(?= (?!(?:are|were|have|can|need)\\b)))?";
/** "So it doesn't happen again": the rule came before. */
const GIVES_REASON = "(?: accordingly| (?:to reflect|with) (?:this|that)|,? so (?:that )?" +
  "(?:(?:it|this|that) (?:doesn'?t|does not|never|won'?t) happens?(?: again| in the future)?|you remember|" +
  "you (?:don'?t|do not|won'?t|never) (?:forget|do (?:it|this|that))(?: again)?))(?= ?(?:$|[.,!?]|please))";
const GOES_ON = `(?=:|${GIVES_REASON}|${LEADS_IN})`;
/** "Update CLAUDE.md to fix the typos" is a job on a document, so only these words may follow a verb of changing. */
const GOES_ON_TO_RULE = `(?=:|${GIVES_REASON}| (?:that|saying|(?:to|make sure it) ${SAYS}|to (?:add|include) ` +
  `(?:${ENTRY}|instructions (?:to|that)))\\b|${LEADS_IN} (?:you|we|i|always|never|not|use|avoid|prefer|stop|ask|in)\\b)`;

export const ENGLISH_REQUESTS: string[] = [
  `\\b${ASKS}${PUT}(?: ${POINTER})?(?: down| for yourself)? ${IN_PLACE}`,
  `\\b(?:(?:can|could|should) (?:this|that|it)|(?:this|that) (?:should|can|must)) (?:go|live|be) in(?:to)? ${PLACE}`,
  `\\b(?:can|could) (?:${PLACE} (?:hold|include|say|show|record)(?: the fact)?|it (?:be|become) a rule)(?= that)`,
  "\\bis there (?:somewhere|anywhere|a place) (?:you can|to) (?:record|note|save|store|put|keep)(?= that)",
  "\\bis there a way to make it stick(?= that (?:i|we|you)\\b)",
  `\\b${ASKS}(?:update|refine|amend|edit|modify|adjust) ${PLACE}${GOES_ON_TO_RULE}`,
  `\\b(?:make sure|ensure) (?:that )?${PLACE} ${SAYS}(?= that| to)`,
  `\\b${ASKS}make (?:this|that|it) (?:an?|your|the) (?:[\\w-]+ ){0,2}(?:rule|habit|routine|memory)\\b(?! of\\b)`,
  `\\b${ASKS}(?:add|make|create|write|store|save) a ${KIND}(?:memory|(?<=cursor |claude )rule)${GOES_ON}`,
  `\\b${ASKS}(?:add|make|create|write) (?:an?|this) ${KIND}rule(?: to cursor)?` +
  `(?=:| (?:so|for (?:this|that|cursor|you|yourself))\\b|${LEADS_IN} (?:you|always|never|not)\\b)`,
];

const PUT_ZH = "(?:记录|保存|添加|更新|同步|补充|沉淀|列|[写加存记放补刻]|save ?)";
const BEFORE_ZH =
  "(?:(?:把|将)?(?:这|它|上面这)[个条点句段些]?(?:规则|要求|教训|流程|原则|习惯|偏好)?|能不能|可不可以|可以|能|请|麻烦|" +
  "帮我|给我|顺便|务必|自己|你|也|再| ){0,8}";
const WHOSE_ZH =
  "(?:你的?|那个|我们?的|(?:项目|专案|全[局域]|长期|个人|开发|团队|仓库|前端|测试)的?|user|cursor|copilot|project|的| ){0,5}";
const PLACE_ZH = WHOSE_ZH +
  `(?:${FILE}|记忆(?![体模系功库])|memory|规则|rules?|规范|守则|准则|instructions|全[局域](?:设[定置]|偏好)?(?![\\u3400-\\u9fff](?<![吗里吧]))|(?<=你的)设[置定]|(?<=你的全[局域])配置)` +
  "(?:文件|档)? ?(?:的?最[上前]面|里面?|中)?";
/** A bare 规则 is mostly the product's. */
const OWN_PLACE_ZH =
  `${WHOSE_ZH}(?:${FILE}|memory|rules?|(?<=你的?|长期)记忆|(?<=项目|专案|全[局域]|你的)规则|规则文件)(?:文件)? ?`;
const LEADS_IN_ZH = "(?:[，,] ?(?:要求|规定|让你)你?)";

export const CHINESE_REQUESTS: string[] = [
  `${BEFORE_ZH}${PUT_ZH}(?:[到进入在成为]|一?条|(?<!更新)(?= ?(?:${FILE}|memory|全局|你|规则里)))(?:一[个条])?${PLACE_ZH}` +
  "(?:[去吧啊行好吗不]{0,3}(?![\\u3400-\\u9fff]))?",
  `${BEFORE_ZH}[在给]?${PLACE_ZH}(?<=[a-z里面中] ?) ?再?(?:[加补写]|补充|添加|增加)(?:一[条句下]|[条句上])`,
  `${BEFORE_ZH}(?:更新|修改|补充|完善|生成一[条个]|创建一[条个])(?:一?下)?${OWN_PLACE_ZH}(?=[：:]|${LEADS_IN_ZH})`,
];

/** Within a request, shows that the rule came before it. */
export const POINTER_WORD = /\b(?:this|that|these|those|it|them|same)\b|[这它]/;

/** Rules or instructions of nobody in particular, which may be those of a game. */
export const UNOWNED_PLACE =
  /(?:to|in|into|update|edit|modify|adjust) the (?:rules|instructions)\b(?! file)|[到进入]规则(?!文件)/;

/** What may follow a request and belongs to it. After a pointer, "so…" gives a reason, unless a rule plainly follows. */
export const ENDINGS = {
  leadIn: `${LEADS_IN}|${LEADS_IN_ZH}`,
  reason: GIVES_REASON,
  leadInAfterPointer: `(?= (?:that|to|so) )${LEADS_IN}`,
  reasonAfterPointer: `${GIVES_REASON}|,? so (?!(?:that )?you (?:always|never|only) )[^.,!?]{1,80}`,
};
