import { fold, HAN } from "./text/fold.ts";
import { misspeltCue } from "./text/typos.ts";

// A prompt that holds none of these cannot teach anything. They are a rough outline of the tables in words/, kept
// apart so that an ordinary prompt never loads those. An entry matches at the start of a word, and a final _ stands
// for the end of one. Apostrophes and punctuation are dropped first.
const ENGLISH = `always never ever_ forward onward future hence hereafter from_now form_now from_here from_today
  from_this_point starting_ as_of_ for_good permanent session conversation chats_ next_time from_then all_times
  exception_ no_exceptions no_matter habit invariab without_fail all_cases exclusively circumstances no_point no_account
  default general usually normally typically tend_to mostly mainly primarily possible consistently everywhere across_
  throughout favo stick_ lean_ err_ whenever wherever every each_ any_ anytime anything all_ stop_ quit_ no_more enough_with
  cut_ knock_ lay_off again_ anymore longer_ remember in_mind forget note reminder record memor fyi heads_up you_know
  claude_md agents_md cursorrules rule convention standard polic prefer practice style guideline instruction peeve
  many_times told_you tell_you telling_you last_time you_keep tired_of sick_of fed_up drives_me unless until_i without
  only_ unasked unprompted unrequested unsolicited ask_ check_with confirm_ this_repo this_project this_codebase our_
  my_team my_code my_project my_shell my_editor my_os my_machine my_laptop my_name my_time my_native my_first my_pronouns
  globally rather i_like i_love i_really i_hate hate_ dislike detest despise loathe cant_stand fan_of allergic swear_by
  appreciate i_value dont_ do_not no_ not_a_ avoid leave_out omit skip_ we_ i_use i_work i_run i_write i_code i_develop
  i_have_ i_only im_ i_am_ call_me when_you when_writing before_ scrap scratch disregard retract withdraw revoke
  take_back i_said nevermind changed_my lifted use_ keep_ please pls be_ short brief concise terse verbose detail emoji
  bullet comment type_hint type_annot docstring plain_ simple_terms step_by tldr tl_dr code_only just_the english
  chinese spanish french german japanese korean portuguese italian russian`;

const CHINESE = `以后 以候 已后 今后 往后 日后 从今 从现在 从此 从这次 从下次 即日 长期 永久 之后 后续 后面 下次 下回 接下来 未来 将来 始终 永远 一律 一概 任何
  无论 不管 一贯 一向 向来 绝不 决不 从不 从来 永不 严禁 绝对 千万 默认 预设 平时 平常 一般 通常 首选 原则 日常 尽量 尽可能 优先 统一 一直 主要 每 凡 所有 都
  别 不要 不许 不准 不能 不用 不必 不需要 不再 无需 没必要 禁止 避免 勿 少 记 忘 规 约定 惯 偏 要求 铁律 红线 底线 遍 说过 又 自作主张 擅自 私自 未经 除非
  同意 确认 先问 项目 仓库 团队 我们 咱 喜欢 讨厌 受不了 反感 烦 倾向 宁 希望 我是 我的 我用 我电脑 我叫 叫我 新手 小白 色盲 色弱 母语 作废 撤 收回 取消 当我没 那条
  简 详细 啰嗦 废话 中文 英文 英语 日语 繁体 注释 注解 表情 大白话 通俗 人话 结论 分点 代码 改用 时候`;

/** Past this length a look costs more than loading the extractor, which reads only the ends. */
const LONGEST_CHECKED = 20_000;

let tables: { english: string[]; chinese: string[] } | undefined;

/** A cheap first look: false means that `extract` would find nothing. */
export function mayTeach(prompt: string): boolean {
  if (prompt.length > LONGEST_CHECKED) return true;
  tables ??= { english: ENGLISH.split(/\s+/).map((cue) => `_${cue}`), chinese: CHINESE.split(/\s+/) };
  const text = fold(prompt);
  if (HAN.test(text) && tables.chinese.some((cue) => text.includes(cue))) return true;
  const words = text.replaceAll("'", "").split(/[^a-z]+/);
  const joined = `_${words.join("_")}_`;
  return tables.english.some((cue) => joined.includes(cue)) || words.some(misspeltCue);
}
