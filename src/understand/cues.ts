import { fold, HAN } from "./text/fold.ts";
import { misspeltCue } from "./text/typos.ts";

// An outline of the cues in words/, kept apart so that an ordinary prompt never loads those tables. A test checks that
// it covers the strong ones. An English entry matches from the start of a word: _ stands for the gap between words,
// apostrophes are dropped, and ^ stands for the start of a clause.
const ENGLISH =
  `_always _never _ever_ _forever _forward _fwd _onward _future _hence _hereafter _from_now _form_now _from_here
  _from_today _from_this _from_then _starting_ _as_of_ _effective_ _for_good _for_life _permanent _sessions _conversations
  _chats _long_term _long_run _long_haul _or_later _and_later _next_time _all_times _exception_ _no_exceptions _no_matter
  _habit _invariab _without_fail _all_cases _exclusively _circumstances _no_point _no_account _any_day _any_other_ _default
  _general _usually _normally _typically _tend_to _mostly _mainly _primarily _possible _consistently _everywhere _across_
  _throughout _favo _stick_ _lean_ _err_ _whenever _wherever _whatever_the _every _each_ _any_time _anytime _anything ^all_
  ^any_ _for_any _all_my _all_our _all_your _all_new _for_all _in_all _in_any _after_any _before_any _stop_ _stopped_ _quit_ _no_more
  _enough_ _cut_it _cut_out _cut_that _knock_ _lay_off _give_up_on _again_ _anymore _any_more _longer_ _remember _in_mind
  _forget _note _reminder _the_record _memor _fyi _heads_up _you_know _jot _hang_on_to _hold_on_to _claude_md _agents_md
  _gemini_md _cursorrules _mdc _when_ever _routine _persist _retain _for_me_ _from_you _upcoming _colourblind _any_reason _that_way _hold_to _unrem _strike _recording _noting _the_fact _this_time _this_one_time _not_later _later_sess _later_chat _next_message _all_the_ _no_place _rule _convention _standard _standing _polic _prefer _practice _principle _style _guideline
  _instruction _lesson _peeve _many_times _told_you _tell_you _telling_you _last_time _third_time _have_to_say _to_repeat _i_keep
  _you_keep _tired_of _sick_of _fed_up _drives_me _bugs_me _annoy _bothers_me _begging _unless _until_i _without _only_
  _unasked _unprompted _unrequested _unsolicited _on_your_own _ask_ _asked_ _check_with _confirm_ _in_doubt _this_repo
  _this_project _this_codebase _this_lab _this_group _this_team _around_here _our_ _my_team _my_project ^my_ _my_shell _my_editor
  _my_os _my_machine _my_laptop _my_name _my_time _my_native _my_first _my_pronoun _my_go_ _sooner _globally _rather _i_like _i_love
  _i_really _i_enjoy _hate_ _dislike _detest _despise _loathe _cant_stand _fan_of _allergic _swear_by _appreciate _i_value
  ^dont_ ^do_not_ _dont_like _not_like _dont_want _dont_use _not_use _dont_do_ _dont_suggest _dont_recommend _allowed_to _banned
  _forbidden _prohibited _off_limits ^no_ ^avoid _leave_out ^omit ^skip_ ^we_ _we_use _i_use _i_work _i_run _i_write _i_code
  _i_develop _i_do_ _ive_been _i_have_been _im_a _im_on _im_new _im_using _im_color _im_colour _im_dys _shop_ _adhd _blind _learn_best _this_company _this_monorepo _i_am_a _i_am_using _before_all _hundredth _i_am_on _new_to
  _call_me _refer_to_me _address_me _about_me _go_by _when_you _when_i_ ^when_ ^before_ _how_we _how_i _the_deal _follow_th
  _accordingly _keep_doing _goes_for _applies_to _you_write _you_give _you_create _you_generate _over_ _beats _better_than
  _ill_take _switched _moved_to _migrated _mine_ _myself _by_me _scrap _scratch _disregard _retract _withdraw _revoke
  _take_back _i_said _nevermind _changed_my _change_of_ _second_thought _back_to_ _lifted _as_long_as _a_point _you_dare _down_ _your_records _this_in_ _that_in_ _this_away _that_away _burn_this _for_later _keep_this _a_given _as_law _as_gospel _sink_in _norm_ _my_workflow _negotiable _working_agree _matter_of _way_we _rescind _let_go_of _cancel _abolish _unlearn _revoking _that_back _it_back _taking_back _holds_for _lifting _ban_ _one_sentence _of_mine _somewhere _drop_ _no_need _fine_now ^use_ ^keep_ ^be_ _short _brief _concise _terse
  _verbose _detail _emoji _bullet _comments _type_hint _type_annot _docstring _semicolon _plain_ _jargon _one_line _simple_terms
  _spelling _step_by _tldr _you_saved _you_stored _you_learned _tl_dr _numbered _checklist _full_file _whole_file _just_code _eli_ _like_i _an_example _code_only _just_the _the_diff _a_table _explanation _english
  _chinese _spanish _french _german _japanese _korean _portuguese _italian _russian`;

const CHINESE =
  `以后 以候 以侯 以厚 已后 今后 往后 日后 此后 自此 从今 从下 打今 从现在 从此 现在起 现在开始 这次起 这次开始 即日 长期 永久 贯彻 定了 之后 后续 后面
  下次 下回 未来 将来 接下来 始终 永远 一律 一概 任何 无论 不论 不管 一贯 一向 向来 时刻 例外 雷打 绝不 决不 从不 从来 永不 严禁 绝对 千万 默认 预设 平时 平常
  一般 通常 首选 原则 日常 常年 尽量 尽可能 优先 统一 一直 固定 保持 每 凡 只要 所有 都 再也 别 不要 不许 不准 动不动 少来 少给
  少跟 少用 跟我 给我 短 只给 不用 不必 不再 不需要再 禁止 记 忘 规 约定 约法 守则 惯 偏 癖 口味 要求 设定 铁律 红线 底线 养成 遍 几次 几回 次了 说过 讲过 强调
  跟你说 又 自作主张 擅自 私自 未经 除非 同意 没让 没说 先问 先询问 先跟 先和 先告诉 个项目 本项目 项目里 仓库 专案 团队 我们 咱 俺 我司 组里 喜欢 不爱 讨厌 受不了
  反感 好感 最烦 倾向 宁 希望 只用 只认 我是 我的 我用 我这 我电脑 本人 我叫 叫我 喊我 称呼 新手 小白 色盲 色弱 母语 出身 注意 改用 主意 换回 切回 用回 换成了 现在用 可以用 时候
  全局 全域 比起 愿意 准则 小本本 作数 算数 不光 不止 不只 为止 存一 存起 作废 请勿 心上 沿用 毛病 关于我 丑话 说好 废除 废掉 废止 划掉 废了 解除 禁令 管我叫 完整代码 撤 收回 取消 当我没 那条 这条 玩笑 简 详细 啰嗦 废话 中文 英文 英语 日语 繁体 注释 注解 表情 大白话 通俗 人话 结论 分点 条列 要点 一句话 个表 一步 步骤 举 表格 给代码
  上代码 要代码 命令`;

/** Past this length a look costs more than loading the extractor, which reads only the ends. */
const LONGEST_CHECKED = 20_000;

let english: string[] | undefined;
let chinese: string[] | undefined;

/** A cheap first look. When it is false, `extract` finds nothing. */
export function mayTeach(prompt: string): boolean {
  if (prompt.length > LONGEST_CHECKED) return true;
  if (HAN.test(prompt) && holdsAny(fold(prompt), chinese ??= CHINESE.split(/\s+/))) return true;
  const clauses = prompt.toLowerCase().replace(/['’]/g, "").split(/[\n,:;!?，。]|\. |- /);
  const words = clauses.map((clause) => clause.match(/[a-z]+/g) ?? []);
  // Each clause appears twice: once after ^, and once in the run of words.
  const outline = `${words.map((clause) => `^${clause[0]}_${clause[1]}_`).join("")}_${words.flat().join("_")}_`;
  return holdsAny(outline, english ??= ENGLISH.split(/\s+/)) || words.some((clause) => clause.some(misspeltCue));
}

function holdsAny(text: string, cues: string[]): boolean {
  for (let i = 0; i < cues.length; i++) if (text.includes(cues[i])) return true;
  return false;
}
