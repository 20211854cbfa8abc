/**
 * Synonyms across English and Chinese. `lexicon.ts` describes the format.
 *
 * - `scope`: a place or kind of work that a rule can be limited to.
 * - `weak`: where a rule applies anyway, so that naming it adds little.
 * - `attribute`: has one value at a time.
 * - `unit`: makes the number before it an amount.
 * - `revoking`: takes a rule back or refers to it, and so does not say which rule is meant.
 * - `unwanted`: asks to go without the concept that its first word names.
 * - `word`: everything else. Chinese words are also listed so that a function word is not cut out of them.
 */
export const CONCEPTS: string = `
weak: reply answer respond response chat talk speak conversation communicate communication output say
  回答 回复 回覆 答复 答覆 回应 答案 对话 聊天 交流 沟通 说话 说 讲 回我 回话 说完 讲完 输出 作答,
  code coding source_code codebase_wide 代码 程式码 源码 程式
scope: commit commit_message commit_msg git_commit commit_subject committing 提交 提交信息 提交消息 提交说明 提交记录 提交讯息 提交日志,
  pr prs pull_request merge_request mr pr_description 合并请求, comment code_comment inline_comment 注释 注解 代码注释,
  doc docs documentation document 文档 说明文档, readme, changelog change_log 更新日志 变更日志, docstring doc_comment 文档字符串 文档注释,
  test testing spec test_case test_suite 测试 测试用例 用例, unit 单元 单测, integration 集成 整合, e2e end_to_end 端到端,
  frontend front_end client_side 前端, backend back_end server_side 后端 服务端, mobile 移动端 手机端, web 网页 网页端, desktop 桌面 桌面端,
  browser 浏览器, server 服务器 伺服器, client 客户端, production prod 生产 生产环境 线上 正式环境, staging 预发 预发布 测试环境,
  local locally 本地 本机, development dev? 开发环境, ci ci_cd pipeline 流水线, legacy 遗留 老项目 旧项目 老代码 旧代码, old existing 旧 老的 已有 现有,
  public exported 公开 公共 公有 对外, private 私有, internal 内部, external third_party 外部 第三方,
  small tiny smaller 小? 小型, large big huge larger 大? 大型, simple trivial 简单, complex complicated 复杂,
  function func method 函数 方法 函式, class 类?, variable var 变量 变数, constant const 常量 常数, file 文件 档案, filename file_name 文件名 档名,
  component 组件 元件, module 模块 模组, service microservice 服务 微服务, script 脚本, app application 应用, cli command_line 命令行,
  api endpoint 接口, database db datastore data_store 数据库 资料库, column field 字段 栏位 列名, key 键, enum 枚举, migration 迁移,
  log logging logger 日志, email mail 邮件, issue ticket 工单, review code_review 审查 评审 审核, release 发布 发版, feature 功能 特性,
  hotfix, config configuration setting 配置 设定 设置, notebook, ui interface_text 界面, title heading subject_line 标题,
  error_message 错误信息 报错信息 错误提示, string 字符串 字串, lint linter linting 代码检查, formatting format formatter 格式化,
  workplace at_work for_work work_repo work_project work_laptop work_machine 公司 工作, personal home hobby side_project 个人项目 家里, customer 客户, prototype 原型, makefile, dockerfile, jsx tsx,
  html, sql, css stylesheet styling 样式, lambda serverless, binary, mini_program 小程序, example sample snippet 示例 例子 范例 举例 举个例子 举例子 举例说明 举个例子说明,
  weekend 周末, weekday 工作日,
  monday 周一 星期一, tuesday 周二 星期二, wednesday 周三 星期三, thursday 周四 星期四, friday 周五 星期五, saturday 周六, sunday 周日, debug debugging 调试, design 设计, cache caching 缓存 快取, queue 队列, session 会话,
  jargon technical_term terminology 术语 专业术语 技术术语 行话 黑话
attribute: name my_name named naming nickname 称呼 昵称 命名 名字 名称 起名 取名, branch 分支, port 端口, host hostname 主机, url address domain 地址 域名 网址, path 路径,
  directory dir folder 目录 文件夹 资料夹, version 版本, timezone time_zone 时区, prefix 前缀 开头, suffix 后缀, editor ide 编辑器,
  shell terminal 终端, os operating_system system machine laptop computer 系统 操作系统 电脑 开发机 笔记本, language 语言,
  region 区域, timeout 超时, length width 长度 宽度, line_length line_width wrap_lines wrap_code wrap_my_code 行宽 行长 每行 单行, coverage 覆盖率, size 大小,
  license licence 许可证, owner maintainer 负责人, reviewer 审核人, registry mirror 镜像源 源?, theme 主题, font 字体, encoding charset 编码 字符集,
  threshold 阈值, retention 保留, ttl expiry expire expiration 过期 有效期, target 目标, provider vendor 供应商, seed 种子,
  interval 间隔, indent indentation indented 缩进 缩排, pronoun, role job_title 职位, username handle? 用户名, bucket, namespace 命名空间, model 模型,
  own_timezone my_timezone my_time_zone 我的时区, mother_tongue native_language first_language  母语,
  residence i_live im_based i_am_based i_reside 我住 我人在, gpu graphics_card 显卡
unit: line 行?, char character col cols 字符 字元 列?, word 字? 单词, sentence 句 句话 句子, paragraph 段?, percent %,
  duration second sec ms millisecond minute hour day week month 秒 毫秒 分钟 小时 天? 周?, kb mb gb byte 字节, px pixel 像素,
  times attempt 次?, level 层?, item 条? 项? 份?, decimal decimal_place digit 位? 位小数
revoking: forget forgot unlearn 忘掉 忘记 忘了, ignore disregard never_mind nevermind 忽略 无视 别管 不用管, cancel cancelled scrap scratch void axe abolish cross_off off_your_list objection 取消 作废 废除 废掉 废止 划掉 到此为止 到今天为止 不作要求,
  revoke retract withdraw rescind lift take_back 撤 撤销 撤回 收回 解除, undo, clear wipe 清除 清掉 去除, kill, take, mind, worry care bother, feel_free, pretend,
  said mentioned i_asked i_gave i_told_you 说过 讲过 提过 提到 交代 说的 让你, earlier previous previously former ago 先前 刚才 上次 前面 早先 之前说 之前的 以前说,
  instruction guideline 指示 规定, memory 记忆, note reminder, ban 禁令, restriction constraint, requirement, nonsense business, apply, matter, hold, stand,
  valid 有效 生效 适用 算数 作数, obsolete outdated 失效 无效 过时, relevant, needed required, silly stupid dumb annoying, what whatever, how, why,
  那条 这条 那项 那一条, 那件事 这件事 件事 事儿 事? 那句话 那句当我没说 那话
unwanted: no_explanation code_only only_code just_code just_the_code only_the_code just_give_me_the_code just_show_the_code
  just_give_me_code just_show_me_the_code 只给代码 只要代码 直接上代码 直接给代码 只贴代码 只给我代码 直接给我代码 只输出代码 只写代码 给代码就行 代码就行
  commands_only just_the_commands 只给命令 只要命令,
  no_emoji emoji_free, no_comment comment_free uncommented, no_preamble straight_to_the_answer 开门见山
word: explanation explain walk_me_through walk_through commentary 解释 讲解 解说 说明, emoji emoticon 表情 表情符号 颜文字, semicolon semi 分号,
  type_hint type_annotation typehint typing typed type_signature 类型注解 类型提示 类型标注 类型注释 型别注解 型别标注 型别提示, type 类型 型别,
  summary summarize summarise recap wrap_up 总结 摘要 小结, tldr tl_dr, preamble intro pleasantry 开场白 客套话 客套 寒暄 铺垫,
  apology apologize apologise sorry saying_sorry say_sorry 道歉, flattery praise compliment flatter 奉承 夸我 拍马屁 恭维, table_driven 表驱动, 
  step 步骤, plan 计划 方案 思路, conclusion bottom_line 结论,
  first up_front upfront lead_with start_with begin_with open_with at_the_top 先 首先 最前面, end end_with finish_with close_with bottom last 最后 结尾 末尾, alternative option 备选 选项 备选方案, source citation cite reference 来源 出处 引用 参考文献,
  dependency dep deps package 依赖 依赖包 套件 包?, install installation 安装 装?, package_manager 包管理 包管理器 包管理工具,
  manage management 管理 管?, environment env venv virtual_environment 环境 虚拟环境, build 构建 编译 打包, bundler bundle bundling,
  push git_push 推送 推?, force_push 强推 强制推送, pull 拉取 拉?, merge 合并 合回, deploy deployment 部署 上线, delete remove erase 删除 删 删掉 移除,
  edit modify change touch alter 修改 改 改动 动? 碰 更改 编辑 变更, update 更新, upgrade 升级, refactor 重构, rename 重命名 改名, fix 修复 修?,
  read 读 读取, check verify 检查, type_check type_checking typecheck 类型检查, validation validate 校验 验证, mock stub 模拟, import 导入 引入, export 导出, sort order? ordered 排序,
  error exception 错误 异常 报错, handle handling 处理, bug 缺陷, retry 重试, assert assertion 断言, data dataset 数据 资料 数据集,
  dataframe data_frame, analysis analytics analyze 分析, chart plot graph plotting visualization 图表 画图 绘图 作图 可视化, diagram flowchart 流程图 架构图, temperature 温度, report 报告, slide 幻灯片,
  release_notes 发版说明 发布说明,
  state state_management 状态 状态管理, http http_request http_call http_client network_request request 请求 网络请求, call 调用, network 网络,
  date datetime 日期, time timestamp 时间 时间戳, parse parsing parser 解析, serialization serialize 序列化, orm, query 查询, schema 表结构,
  infra infrastructure iac 基础设施, container 容器, image 镜像 图片, cloud 云?, message messaging 消息 讯息, auth authentication login 认证 鉴权 登录,
  search searching 搜索 检索, monitoring metric 监控, form 表单, route routing router 路由, animation 动画, icon 图标, page screen 页面, screen_reader 读屏,
  command 命令 指令, quote quotation_mark 引号, spelling spell 拼写, tone 语气 口吻, layout 排版, case? casing 大小写, unit_system units 单位,
  ternary ternary_operator ternary_expression 三元 三元表达式 三元运算符 三目 三目运算符, trailing_comma 尾逗号 尾随逗号, brace curly_brace 花括号 大括号,
  em_dash emdash 破折号, magic_number 魔法数字 魔数, hardcode hard_code hardcoded 硬编码 写死, global 全局, wildcard 通配符 通配, inline 内联 行内,
  early_return guard_clause 提前返回 卫语句, nested nest 嵌套, recursion recursive 递归, loop 循环,
  for_loop, while_loop, switch_statement switch_case, if_statement, try_catch try/catch try_except try/except, regex regular_expression 正则 正则表达式,
  header 头部, license_header copyright_header 版权头 版权声明, secret credential 密钥 凭证, password 密码, fallback fall_back fall_back_to 兜底 回退, backup back_up 备份, pass 测试通过 通过测试, finish 完成, short_paragraph, short_sentence 短句, lockfile lock_file 锁文件,
  draft 草稿, tag 标签, sign signed 签名, sign_off signoff, necessary when_needed if_needed as_needed where_needed 必要时 有必要, hook 钩子, todo, compare comparison 对比 比较一下, full complete 完整 全量, automatically auto automatic 自动, manually manual by_hand 手动 手工,
  bold 加粗 粗体, link 链接, list 清单, parameter param argument arg 参数, return 返回, async asynchronous 异步, sync synchronize 同步, performance perf 性能,
  security 安全, accessibility a11y 无障碍, i18n localization translation translate 国际化 翻译, question 问题 提问, guess 猜 猜测, unsure uncertain 不确定 拿不准,
  task 任务, user 用户, default 默认值, primary 主要, pagination paginate 分页, transaction 事务, index 索引, id primary_key 主键, money amount? 金额,
  job cron background_job 定时任务, runtime 运行时, develop? 开发, workflow 流程, template 模板, description describe 描述, text 文本 文字,
   middleware 中间件, alias 别名, 区别, 级别, 识别, 分别, 类别, 性别, 别人, 别的, 不同, 不变, 不可变,
  重要, 必要, 作用, 作用域, 通用, 复用, 用法, 用途, 可用, 费用, 启用, 在线, 内存, 库存, 行为, 加密, 加载, 下载, 上传, 上下文, 下线, 对象, 对齐,
  个数, 过程, 过滤, 会员, 会议, 性质, 能力, 可能, 更多, 转换, 换行, 只读, 读写, 缩写, 重写, 手写, 目的, 地图, 按钮, 选型, 参与, 将来, 请假, 申请, 还原
`;
