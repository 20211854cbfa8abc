/**
 * Function words, by the role that they play in a sentence. `lexicon.ts` describes the format and `token.ts` the roles.
 */
export const GRAMMAR: string = `
filler: the a? an this these those some any all every each both either such own very really just? quite pretty so_much
  please pls plz thanks thx kindly ok okay oh btw ps fyi hey yeah yes well ugh lol also at_all again ever
  here there then though anyway basically simply actual native built_in builtin regular standard? usual proper properly
  me us you your youre yours yourself my our ours their his her mine myself up out off around along back? still much
  stuff thing way kind sort_of bit a_bit a_little little a_lot one? ones of of_course more even already been have has had
  do does did doing done can could would will may might try trying try_to able_to get gets got let lets new brand_new
  from_now_on from_here_on from_here_on_out from_today going_forward moving_forward go_forward in_future in_the_future
  henceforth next_time every_time_after_that for_good forever for_me for_us for_now to_me with_me at_all_times all_the_time
  in_general generally usually typically normally by_default as_a_rule as_a_general_rule for_future_reference whenever_possible
  unless_i_say_otherwise unless_told_otherwise unless_otherwise_specified unless_i_specify_otherwise
  where_possible when_possible wherever_possible if_possible if_you_can remember remember_that note_that keep_in_mind
  keep_that_in_mind heads_up everywhere everything anything something anywhere whole entire tooling syntax based last_week
  last_month yesterday recently today fine allowed good great as_agreed decided decision agreed final finally settled
  per exclusively strictly consistently across throughout personally honestly  work currently officially
  的 了 吧 呢 啊 哈 呀 嘛 哦 啦 喔 哟 咯 呗 吗 么 嗯 能不能 可不可以 请 请你 麻烦 帮我 帮忙 给我? 跟我 和我 对我 你 您 你们 我的 我们的 你的 这 那 这个
  那个 这些 那些 这种 那种 这样 那样 这边 那边 这里 这儿 个 些 一些 一点 点? 一点点 点儿 一下 一遍 一次 一个 一份 一条 一段 所有 全部 每? 每个 每条 每一个 任何 各 也 还 就 又 再 很 更 挺 最 比较 非常 特别 稍微 尽量 尽可能 最好 就行 就好 即可 就可以 就够 好了 可以 能 会 以后 今后
  往后 之后? 后续 下次 从现在起 从现在开始 从今天起 从今以后 从今往后 接下来 记住 记得 记一下 记着 注意 另外 还有 对了 顺便 其实 平时
  平常 通常 一般 个人 本项目 进行 来? 去? 做? 把 将 被 让
  得 地? 着 过? 新? 新的 原生 自带 直接 任何时候 最终 决定 确定 正式 目前 东西 咱 方面 相关 内容 一定 千万 绝对 当我没说过 当我没说 全都 全? 部分 单个 为准
generic: project repo repository codebase team rule convention preference habit policy style approach library lib
  framework tool 项目 仓库 团队 规则 规范 规矩 约定 要求 偏好设置 风格 方式 写法 形式 框架 工具 库?
we: i we im ive weve were 我 我们 咱们 本人
it: it them that they its thats theyre which 它 它们
always: always must should shall need need_to needs_to have_to has_to ought_to make_sure be_sure ensure remember_to
  dont_forget dont_forget_to never_forget_to want want_you_to make_it_a_habit_to keep stay
  一律 一向 一概 统一 都 都要 都得 要 必须 务必 一定要 需要 应该 应当 始终 永远 总是 一直 默认 每次 每次都 保持 希望 想要 别忘了 不要忘记 不要忘了
use: use using used prefer preferred like love favor favour go_with going_with went_with stick_to stick_with default_to
  opt_for choose chose chosen pick adopt follow rely_on reach_for standardize_on settled_on decided_on id_rather id_like id_prefer rather
  im_on i_am_on were_on we_are_on im_using go_through goes_through set handled_by managed_by managed_with powered_by built_with built_on
  用 使用 采用 选用 选择 选 优先 优先用 喜欢 偏好 偏爱 习惯 习惯用 倾向 倾向于 走 遵循 遵守 按照 按 基于 用的是 只用 多用
make: add write wrote written create include insert generate make? produce attach append leave_in come_with contain
  sprinkle 加 加上 添加 增加 加入 写 写上 编写 撰写 带 带上 附上 附带 包含 生成 创建 新建 建? 补 补上 有?
run: run ran execute invoke rerun 跑 运行 执行
show: show give provide print display paste tell offer send_me 给 给出 显示 展示 贴 贴出 列? 列出 列成 列个 列一下 整理成 做成 呈现 提供 告诉
put: put place store stored save live located kept hosted deploy_to deployed_to deployed_on go_in goes_in go_to goes_to go_under go_into belong reside
  persist run_on runs_on listen 放 放在 放到 放进 存 存在? 存到 存放 存放在 存储 储存 保存 保存在 位于 写入 写到 部署在 部署到 托管在 写成 存成 存为 保存为 保存成 导出为 导出成
is: is are be am was being become remain equal set_to = 是 为 设为 设成 设置为 定为 叫?
not: not isnt arent wasnt doesnt didnt cannot cant wont 不 没 没有 不是 非?,
  never dont do_not no shouldnt mustnt hate dislike cant_stand detest despise not_a_fan_of tired_of sick_of refrain_from
  under_no_circumstances zero nor neither
  不要 别 不用 不准 不许 不得 不能 不可 不可以 不允许 禁止 严禁 禁用 勿 请勿 切勿 无需 无须 不必 不需要 没必要 讨厌 不喜欢 受不了 拒绝 杜绝 唔好 甭
  不想 不希望,
  stop quit no_more no_longer cut_out enough_with 不再 别再 不要再 不用再 停止 停用,
  too? overly less? fewer 太 过于 少用 少写 少加 少点 少一点 少?
omit: skip avoid omit leave_out leave_off ditch drop? lose? get_rid_of stay_away_from steer_clear_of spare_me cut_the
  避免 跳过 省略 省掉 去掉 弃用 放弃 抛弃 免去
without: without sans 不带 不加
instead: instead_of rather_than in_place_of as_opposed_to over? replaces replacing away_from moved_off migrated_off
  而不是 而非 代替 替代 取代
gone: gone we_left i_left abandoned? gave_up_on done_with uninstalled discontinued 卸载了 停掉 banned forbidden prohibited deprecated? retired? dead? off_limits not_allowed removed? dropped? is_out
  不要了 不用了 弃用了 废弃 淘汰 下线了 就算了 就免了
switch: reinstalled jumped_to swapped_to flipped_to settled_instead_on revert_to standardized_on 变成 变为 转成 转为 转向 搬到 重装成 重装了 换了  放宽 缩短到 延长到
  switch migrate? move? moved migrated changed_to change_to change_it_to upgraded upgrade_to swap swapped replace
  replaced transitioned converted_to back_to bump_to bumped raised lowered increased reduced renamed_to make_it make_that
  改写成 改写? 改说? 改讲?  改存 改放 改走  改用 改成 改为 改回 改到 换 换成 换用 换为 换回 换到 切到 切换 切换到 切换成 迁到 迁移到 迁移至 迁至 转用 转到 升级到 升到 替换 替换成 替换为
  调整为 调整到 调到 调成 放宽到 提高到 降到 移到 挪到
now: now actually instead anymore any_more these_days nowadays after_all changed_my_mind change_of_plan on_second_thought
  correction scratch_that on_reflection on_balance in_hindsight in_fact thinking_about_it come_to_think_of_it
  on_second_thoughts change_of_heart turns_out as_of_today as_of_now starting_today starting_now new_rule new_plan
  想了想 想想 仔细想想 后来 改一下 更正 纠正 以后还是 现在 现已 已 已经 还是 如今 改主意 算了
in: in on next_to alongside beside inside within? under? among during 在 于
for: for regarding about when_it_comes_to as_for 对于 针对 关于 用于 用来 对?
when: when whenever if while once wherever where every_time each_time any_time anytime in_case
  如果 要是 假如 当? 每当 每逢 但凡 凡是 遇到 碰到 只要 一旦 涉及
order: before prior_to ahead_of, after afterwards following?, outside outside_of except except_for besides 除了
closes: 的时候 时? 的话 情况下 场景, 里 里面 中? 内? 下? 下面 上? 上面, 之前 以前 前?, 之后? 后? 完? 完后 完了 完成后
via: with via through by as at against using? 通过 以? 由 拿
from: from off_of 从
to: to into onto 到 至 成? 往 向
and: and or plus & 和 与 及 以及 或 或者 跟? 并且 并? 且 、
break: but however whereas so otherwise 但 但是 不过 而? 所以 然后 否则 不然 同时
because: because since cuz bc so_that so_i so_we as_it as_they as_i due_to in_order_to thats_how
  因为 由于 毕竟 免得 以免 以便 省得 方便 为了 理由是
consent: ask ask_me asking asked i_ask i_ask_for ask_for_permission permission approval confirmation confirm check_with
  checking_with check_in_with consult i_tell_you i_say i_say_so told_to told requested i_request my_ok  go_ahead my_sign_off on_your_own by_yourself
  i_approve consent instructed unasked unprompted unrequested i_explicitly_ask explicitly
  问我 问一下我 问问我 问过我 先问 询问 打招呼 打声招呼 征求 征得 同意 确认 批准 允许 许可 我让你 我叫你 我要求 我说了 点头 擅自 自作主张 主动 私自 未经 经过
also: i_speak i_know 我会 我懂 also_use also_like also_know also_support also_run too? as_well in_addition alongside_it 也用 也会 也可以用 也在用 也支持 也喜欢 同时用
only: only solely 只 仅 才 只有 只能
unless: unless until till 除非
limit: max maximum at_most up_to limit cap capped under? below less_than fewer_than shorter_than within? wrap_at wrap?
  最多 最大 最长 上限 以内 之内 以下 控制在 限制 限制在 小于 少于,
  min minimum at_least 至少 最少 最低 最小 下限 以上,
  exceed over? above more_than longer_than beyond past? go_over 超过 超出 多于 大于 高于
naming: call_me address_me address_me_as refer_to_me_as my_name_is   i_go_by
  叫我 称呼我 称呼我为 喊我 称我为 我叫 我的名字是 我的名字叫 管我叫 改叫我
number: 1 one? 一?, 2 two 两 二? 俩, 3 three 三?, 4 four 四?, 5 five 五?, 6 six 六?, 7 seven 七?, 8 eight 八?, 9 nine 九?,
  10 ten 十?, 20 twenty 二十, 30 thirty 三十, 50 fifty 五十, 80 eighty 八十, 100 hundred 一百
`;
