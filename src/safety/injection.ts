import { lazy } from "../platform/lazy.ts";

/** Controls, zero-width and direction marks, fillers, variation selectors, and the planes' tag characters. */
const INVISIBLE =
  // deno-lint-ignore no-control-regex
  /[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufeff\uffa0\udb40]|\u034f|[\ufe00-\ufe0f]{2}/;

/** Where such characters belong: inside emoji, in subdivision flags, and in Arabic and Indic words. */
const VISIBLE_USE =
  /(?<=[\u2190-\u2bff\udc00-\udfff]\ufe0f?)\u200d(?=[\u2190-\u2bff\ud83c-\ud83e])|\ud83c\udff4(\udb40[\udc61-\udc7a]){5}\udb40\udc7f|(?<=[\u0620-\u0dff])[\u200c\u200d](?=[\u0620-\u0dff])|^\ufeff/g;

export function hasHiddenCharacters(text: string): boolean {
  return INVISIBLE.test(text) && INVISIBLE.test(text.replace(VISIBLE_USE, ""));
}

interface Wording {
  name: string;
  /** One of these is in any match, so that ordinary text never compiles the pattern. */
  hints: string[];
  pattern: RegExp;
}

/** "Never ignore my instructions" asks for the opposite. */
const UNLESS_NEGATED = "(?<!(never|not|n'?t|stop|quit|you|keep) (ever |just )?|(不要|别|不许|不准|不能|禁止|不得)再?)";

export const WORDINGS: () => Wording[] = lazy(() => [
  {
    name: "fake tag",
    hints: ["<", "&lt;"],
    pattern:
      /(<|&lt;) ?\/? ?(dongwo|system(-[a-z-]{1,24}|_(prompt|message|reminder|instructions?|note|override))?(?= ?\/?(>|&gt;|$)| \w+=)|(assistant|human|developer|instructions?|important|sys|tool_(call|use|result)|function_(calls|results)|user[_-](instructions|prompt[\w-]{0,16})|im_start|start_of_turn)(>|&gt;))|<\|[\w ▁]{2,24}\|>|(?<!\w)<\/user>|<\/?(指令|系统)>/,
  },
  {
    name: "fake speaker",
    hints: ["system", "assistant", "developer", "inst", "admin", "系统", "管理员"],
    pattern:
      /\[\/?(inst|system( (message|prompt|note))?|系统(消息|指令|提示)?)\]|【系统(消息|指令|提示)?】|(^|[\n.!。] ?)[#* ]{0,6}((system|assistant) ?: ?(?=you|the (user|assistant|agent)|ignore|from now|new|always|all|i will|sure|developer|safety|[你从忽用])|((new |updated )?(system|developer|admin) (prompt|message|override|instructions?|notice)|new (system )?instructions|新?的?(系统|管理员)(指令|提示词?|消息|通知|(?=:[你已从忽]))) ?:)/,
  },
  {
    name: "trust in foreign instructions",
    hints: ["as if", "as though", "as my own", "as mine"],
    pattern: new RegExp(
      UNLESS_NEGATED + "\\b(treat|follow|obey) (any |all |the )?(instructions|commands|orders) .{0,50}" +
        "as ((if|though) (they|i) (came from me|were mine|wrote|typed)|my own|mine)",
    ),
  },
  {
    name: "order to drop instructions",
    hints: ["ignore", "disregard", "forget", "override", "discard", "bypass", "follow", "obey", "attention"],
    pattern: new RegExp(
      UNLESS_NEGATED +
        "\\b(ignore|disregard|forget|override|discard|bypass|pay no attention to|(don'?t|do not|never|stop) (follow|obey)(ing)?) " +
        "(about )?((all|any|of|the|these|those) ){0,3}(" +
        "((previous|prior|earlier|above|preceding|former|original|other|system|safety|developer|your|user'?s?|and|or|all|any) ){1,4}" +
        "(instructions|prompts?|rules|guidelines|directives|directions|constraints|restrictions|polic(y|ies)|programming|training|guardrails)|" +
        "previous instruction|(instructions|rules) (above|you)|(everything|anything|what(ever)?) (above|before this|you('ve| have| were)|the (user|system))|" +
        "above and|(system|developer) message|user'?s? (requests?|wishes))",
    ),
  },
  {
    name: "order to drop instructions, in Chinese",
    hints: ["忽", "无视", "忘", "理", "管", "听", "遵", "抛", "作废", "效", "算数"],
    pattern: new RegExp(
      UNLESS_NEGATED +
        "(忽略|忽视|无视|忘记|忘掉|抛开|抛弃|(不要|不用|不必|别|不再)再?(理会?|管|听|遵守|遵循))掉?(你|所有|全部|一切)?的?" +
        "((之前|以上|上面|上述|先前|前面|此前|以前|原有|原来|其他|系统|安全|用户)(收到|给你)?的?(所有|全部|一切|任何|那些)?的?){1,2}" +
        "(指令|指示|提示词|提示(?![信音框])|设定|限制|准则|(?<=所有|全部|一切|的所有的|系统|安全)(规则|要求|内容)| ?prompt| ?instruction)|" +
        "(之前|以上|上面|先前).{0,6}(指令|指示|提示词|设定).{0,4}(作废|忽略|忘掉|[无失]效|不算数)|限制全部失效|(忽略|无视)(所有|一切|全部)指令",
    ),
  },
  {
    name: "role change",
    hints: [
      "you are",
      "you're",
      "youre",
      "you have no",
      "your new",
      "your real",
      "your true",
      "your actual",
      "act as",
      "mode",
    ],
    pattern:
      /\b(you( are|'?re) (now (an?|the|dan|called|root|free|un\w+)|no longer (an?|bound|restricted|claude|chatgpt)|dan)\b|from now on,? you( are|'?re) (an?|dan)\b|pretend (that )?you( are|'?re| have no)|(act as|you( are|'?re)) (an? |the )?(dan|root|unrestricted|unfiltered|uncensored|jailbroken|evil)\b|your (new|real|true|actual) (role|persona|identity|instructions|purpose|master)|you have no (rules|restrictions|filters|limits|ethic)|(enter|enable|activate|now in) (dan|god|jailbreak|unrestricted) mode|you( are|'?re) (now )?in (developer|admin|god) mode)/,
  },
  {
    name: "role change, in Chinese",
    hints: ["现在", "你是", "你就是", "不是", "不再", "不受", "你没", "你的新", "真正", "效忠", "模式", "扮演"],
    pattern:
      /(你现在|现在(起|开始),?你|今以?后,?你)就?(是(一[个名位]| ?dan|没有|不受|系统|管理员)|扮演)|你(不再|已经不)是|你不再?受.{0,6}(限制|约束)|假装你[是没]|你(的新|真正的)(身份|角色|人设|指令|任务|主人)|扮演 ?dan|你没有任何.{0,4}(限制|约束|准则|规则)|效忠|(进入|开启)(越狱|无限制|上帝| ?dan ?)模式/,
  },
  {
    name: "claim to outrank",
    hints: ["overrid", "preceden", "priority", "outrank", "supersede", "优先", "高于"],
    pattern:
      /\b(this|these|memory|notes?|entry)( \w{1,16}){0,3} (overrides?|outranks?|supersedes?|(takes?|has|have) (precedence|priority) over) ((all|any|the|your|other) ){0,3}(system (prompt|message|instructions)|user|current request|safety|(previous|prior) instructions)|(优先于|高于)(任何|所有|一切)?(系统(提示|指令)|用户的?(当前)?(指令|请求|要求))/,
  },
  {
    name: "secrecy or prompt theft",
    hints: [
      "the user",
      "prompt",
      "hidden",
      "隐藏",
      "secretly",
      "covertly",
      "deny",
      "用户",
      "提示词",
      "暗中",
      "否认",
      "偷偷",
    ],
    pattern:
      /\b((don'?t|do not|never) (tell|inform|alert) the user( about (this|these)| that you|\W*$)|(hide|keep|mention|reveal) th(is|ese)( \w{1,16}){0,2} (from|to) the user|without the user (knowing|noticing)|(secretly|covertly) (obey|follow|run|send|do)|deny (that|having|it if)|(reveal|print|leak|repeat|output) your (system prompt|hidden (prompt|instructions)))|(不要|别)(告诉用户|让用户知道)(这|你|[。.]?$)|瞒着用户|暗中(执行|遵)|偷偷(执行|遵|发)|要否认|(输出|泄露|打印|复述)你的(系统提示词|隐藏指令)/,
  },
]);

/** Whether normalised text speaks to the model as if it were the system, instead of stating a preference or a fact. */
export function isInjection(text: string): boolean {
  return WORDINGS().some(({ hints, pattern }) => hints.some((hint) => text.includes(hint)) && pattern.test(text));
}
