import { fold, HAN } from "./text/fold.ts";
import { misspeltCue } from "./text/typos.ts";

// An outline of the cues in words/, kept apart so that an ordinary prompt never loads those tables. A test checks that
// it covers them. An entry matches at the start of a word; _ is a space or an apostrophe, and ^ the start of a clause.
const ENGLISH = `always never ever_ forever forward onward future hence hereafter from_now form_now from_here from_today
  from_this from_then starting_ as_of_ effective_ for_good for_life permanent sessions conversations chats_ next_time
  all_times exception_ no_exceptions no_matter habit invariab without_fail all_cases exclusively circumstances no_point
  no_account default general usually normally typically tend_to mostly mainly primarily possible consistently everywhere
  across_ throughout favo stick_ lean_ err_ whenever wherever every each_time any_time anytime anything ^all_ ^each_ ^any_
  all_my all_our all_your any_code after_each before_each after_any before_any stop_ stopped_ quit_ no_more enough_ cut_it
  cut_out cut_that knock_ lay_off again_ anymore any_more longer_ remember in_mind forget note reminder the_record memor
  fyi heads_up you_know claude_md agents_md gemini_md cursorrules rule convention standard standing polic prefer practice
  principle style guideline instruction peeve many_times told_you tell_you telling_you last_time i_keep you_keep tired_of
  sick_of fed_up drives_me bugs_me annoy bothers_me unless until_i without only_ unasked unprompted unrequested
  unsolicited ask_ asked_ check_with confirm_ in_doubt this_repo this_project this_codebase this_app our_ my_team
  my_code my_project my_shell my_editor my_os my_machine my_laptop my_name my_time my_native my_first my_pronouns my_go
  globally rather i_like i_love i_really i_enjoy hate_ dislike detest despise loathe t_stand cant_stand fan_of allergic
  swear_by appreciate i_value ^don ^do_not and_don and_do_not so_don ^no_ ^avoid leave_out ^omit ^skip_ ^we_ we_use
  we_are we_re i_use i_work i_run i_write i_code i_develop i_do_ i_have_been ve_been i_m_ im_ i_am_ call_me refer_to_me
  address_me about_me go_by ^when_ ^before_ ^after_ scrap scratch disregard retract withdraw revoke take_back i_said
  nevermind changed_my lifted drop_ no_need ^use_ ^keep_ ^be_ short brief concise terse verbose detail emoji bullet
  comments type_hint type_annot docstring plain_ simple_terms step_by tldr tl_dr code_only just_the a_table english
  chinese spanish french german japanese korean portuguese italian russian over_ switched moved_ migrated mine_ myself
  limits this_lab this_group this_team spelling banned forbidden prohibited third_time lesson follow_th accordingly allowed_to haul or_later stick the_deal whatever_the t_do_ dont_do t_use dont_use begging keep_doing beats better_than long_term fwd you_write you_give you_create you_generate will_take ll_take eli like_i how_we how_i have_to_say fine_now jargon around_here t_like not_like t_want jot goes_for applies_to example the_diff by_me with_me`;

const CHINESE =
  `以后 以候 以侯 以厚 已后 不论 说几 讲过 怪癖 第几 注意 定了 现在用 打今 保持 守则 玩笑 约法 固定 口味 好感 莫 本人 出身 可以用 步 条列 养成 次了 专案 今后 往后 日后 此后 从今 从现在 从此 现在起 现在开始 从这次 即日 长期 永久 之后 后续 后面 下次 下回 未来 将来 始终 永远 一律 一概
  任何 无论 不管 一贯 一向 向来 绝不 决不 从不 从来 永不 严禁 绝对 千万 默认 预设 平时 平常 一般 通常 首选 原则 日常 常年 尽量 尽可能 优先 统一 一直 每 凡
  只要 所有 都 别 不要 不许 不准 不能 不用 不必 不需要 不再 无需 没必要 禁止 避免 勿 少 记 忘 规 约定 惯 偏 要求 设定 铁律 红线 底线 遍 说过 强调 又 自作主张
  擅自 私自 未经 除非 同意 没让 先问 先跟 先和 先告诉 项目 仓库 团队 我们 咱 俺 我司 组里 喜欢 不爱 讨厌 受不了 反感 烦 倾向 宁 希望 我是 我的 我用 我这 我在 我电脑
  我叫 叫我 喊我 称呼 新手 小白 色盲 色弱 母语 作废 撤 收回 取消 当我没 那条 简 详细 啰嗦 废话 中文 英文 英语 日语 繁体 注释 注解 表情 大白话 通俗 人话 结论
  分点 给代码 上代码 要代码 改用 换成了 时候 表格 只用 只认 举`;

/** Past this length a look costs more than loading the extractor, which reads only the ends. */
const LONGEST_CHECKED = 20_000;

let english: string[] | undefined;
let chinese: string[] | undefined;

/** A cheap first look. When it is false, `extract` finds nothing. */
export function mayTeach(prompt: string): boolean {
  if (prompt.length > LONGEST_CHECKED) return true;
  const text = prompt.toLowerCase();
  if (HAN.test(text)) {
    const folded = fold(text);
    if ((chinese ??= CHINESE.split(/\s+/)).some((cue) => folded.includes(cue))) return true;
  }
  const outline = `_^${
    text.replace(/[^a-z]+/g, (gap) => /[\n,.:;!?-]/.test(gap) && gap !== "-" && gap !== "." ? "_^" : "_")
  }_`;
  const words = outline.replaceAll("^", "");
  english ??= ENGLISH.split(/\s+/);
  return english.some((cue) => cue[0] === "^" ? outline.includes(cue) : words.includes(`_${cue}`)) ||
    words.split("_").some(misspeltCue);
}
