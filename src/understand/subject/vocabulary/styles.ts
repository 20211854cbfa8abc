/**
 * Families of styles of which only one can hold under one condition. `lexicon.ts` describes the format.
 *
 * - `voice`: how to talk; with no other subject it is about replies.
 * - `manner`: how to write or do something; any other subject named beside it is a condition.
 *
 * In a family marked `either`, refusing one of its first two choices asks for the other.
 */
export const STYLES: string = `
voice(language,text,explanation): english 英文 英语, chinese mandarin simplified_chinese 中文 汉语 普通话 简体中文 简体 简中 国语,
  traditional_chinese 繁体中文 繁体 繁中 正体中文 繁体字, cantonese 粤语 广东话, japanese 日语 日文, korean 韩语 韩文, spanish espanol español 西班牙语 西班牙文 西语,
  french français 法语 法文, german deutsch 德语 德文, portuguese brazilian_portuguese 葡萄牙语, italian 意大利语 意大利文 义大利文, russian 俄语, dutch 荷兰语,
  polish? 波兰语, turkish 土耳其语, arabic 阿拉伯语, hindi, vietnamese 越南语, thai 泰语, indonesian, ukrainian, swedish, norwegian, danish,
  finnish, czech, greek, hebrew, romanian, hungarian, persian farsi, tagalog, bengali, tamil, catalan,
  welsh, irish, basque, croatian, serbian, slovak, bulgarian, estonian, latvian, lithuanian, malay, swahili, urdu, esperanto
voice(length,explanation,sentence,word,either): brief short shorter concise concisely briefly terse succinct to_the_point brevity quick_answer
  one_liner? in_a_nutshell few_words fewer_words less_words less_text write_less say_less talk_less tight keep_it_down minimal? 简短 简洁 简练 精简 简要 简明 扼要 短? 短一点 短点 言简意赅 长话短说 简单说 简单点 简单讲
  简单说两句 少说 少说点 惜字如金 说重点 讲重点 一两句,
  detailed detail in_detail verbose thorough thoroughly in_depth elaborate lengthy long longer wordy comprehensive exhaustive
  descriptive yap yapping chatty padding ramble rambling fluff waffle essay wall_of_text walls_of_text long_winded verbosity depth
  详细 详尽 细致 展开 展开讲 深入 啰嗦 罗嗦 冗长 长? 长篇大论 废话 细一点 细点 讲透
voice(layout,formatting,list,explanation,summary,compare): bullet bullet_point bulleted bulleted_list bullet_list point_form 要点 分点 列表 项目符号 分条 条列 列点 条列式 逐条 分点说,
  prose paragraph? full_sentence 段落 成段 整段, numbered_list numbered numbered_step 编号 编号列表 有序列表, table? tabular markdown_table 表格
voice(extent,code,file,edit,either): full_file whole_file entire_file complete_file full_code complete_code 完整文件 整个文件 完整代码 完整的代码 完整的文件 全量代码,
  diff patch changed_lines changed_parts what_changed 差异 改动的部分 改动部分 修改的部分 修改部分
voice(pace,explanation): step_by_step one_step_at_a_time stepwise in_steps 一步一步 一步步 一步一步来 分步 分步骤 逐步 按步骤
voice(imagery,explanation): analogy metaphor 类比 比喻 打比方 打个比方
voice(tone,feedback,either): formal formally professional 正式语气 正式一点 正式点 书面 书面语 严肃, casual casually informal relaxed conversational 随意 口语 口语化 轻松 随便点
voice(tone,feedback,either): blunt bluntly direct? frank harsh brutally_honest brutal candid 直白 直说 直接点 直接一点 犀利 直言不讳,
  gentle gently diplomatic polite encouraging sugarcoat sugar_coat 委婉 温和 客气 温柔
voice(level,explanation,word,language): plain_language plain_english simple_terms simple_words simple_language layman laymans_terms eli5 like_im_five like_im_5 like_i_am_five
  plain_words plain_terms explain_it_simply explain_simply non_technical 大白话 通俗 通俗易懂 白话 说人话 讲人话 浅显, technical_language technical_depth
manner(level,developer): beginner novice newbie new_to junior 新手 初学者 小白 刚学 入门, expert experienced senior advanced proficient 资深 专家 老手 熟练 精通
manner(spelling,english,language): british british_english uk_english uk? 英式 英式英语, american american_english us_english us_spelling 美式 美式英语,
  canadian, australian
manner(unit_system): metric? si_units 公制, imperial 英制
manner(unit_system,length): inch inches 英寸, millimetre millimeter mm 毫米, centimetre centimeter cm 厘米
manner(unit_system,distance): mile 英里, kilometre kilometer km 公里 千米
manner(unit_system,weight): pound lb lbs 磅, ounce oz 盎司, kilogram kilo kg 千克 公斤, gram, cup
manner(unit_system,temperature): celsius 摄氏 摄氏度, fahrenheit 华氏 华氏度, kelvin 开尔文
manner(indent,code,file,width): tab hard_tab 制表符, space soft_tab 空格 格?
manner(quote,string,code,literal): single_quote single_quoted single? 单引号, double_quote double_quoted double? 双引号, backtick 反引号
manner(name,case,code): camelcase camel_case camel lower_camel_case 驼峰 小驼峰 驼峰式, pascalcase pascal_case upper_camel_case 大驼峰 帕斯卡,
  snake_case snakecase snake underscore? 下划线 蛇形 底线, kebab_case kebabcase kebab dash_case hyphenated hyphen? dash? 短横线 中划线 连字符 连字号 横杠,
  screaming_snake_case upper_snake_case screaming_snake
manner(case,letter): uppercase upper_case all_caps caps capitalized 大写, lowercase lower_case 小写, title_case, sentence_case
manner(line_ending,ending,file,换行): lf, crlf
manner(encoding,file): utf8 utf_8, utf8mb4, gbk gb2312, utf16 utf_16, latin1
manner(punctuation): full_width fullwidth 全角, half_width halfwidth 半角
manner(timezone,time,date): utc gmt, local_time local_timezone 本地时间 本地时区, 北京时间 beijing_time 东八区, pst pacific pacific_time pdt, est eastern eastern_time edt, cet, jst, ist
manner(date,formatting): iso_8601 iso8601 yyyy_mm_dd iso?, dd/mm/yyyy, mm/dd/yyyy, unix_timestamp epoch?
manner(time,formatting,clock): 24_hour 24h, 12_hour 12h am/pm
manner(docstring,formatting,python,comment): google? google_style 谷歌 谷歌风格, numpy? numpy_style numpydoc, sphinx? sphinx_style restructuredtext rst
manner(commit,formatting,prefix): conventional_commit conventional? 约定式提交 约定式, gitmoji, free_form freeform
manner(source,formatting): apa, mla, chicago?, ieee, harvard?, vancouver?, gb/t 国标
manner(voice,either): active_voice 主动语态, passive_voice 被动语态
manner(pronoun): they/them, she/her, he/him
manner(person): first_person 第一人称, second_person 第二人称, third_person 第三人称
manner(paper,size): a4, a3, a5, b5, us_letter letter_size
manner(orientation): portrait 纵向 竖版 直式, landscape 横向 横版 横式
manner(tense,mood): imperative imperative_mood 祈使句, past_tense 过去式, present_tense
manner(formatting): json, yaml yml, toml, xml, csv, tsv, parquet, protobuf, ini, avro, jsonl ndjson, logfmt, excel xlsx
voice(formatting,text,either): markdown md, plain_text plaintext 纯文本
manner(markup,formatting): markdown, docx ms_word word?, asciidoc, latex, typst, quarto, r_markdown rmarkdown, org_mode org?
manner(image,formatting): pdf, eps, tiff, png, jpeg jpg, webp, avif, svg
manner(theme,mode): dark? dark_mode dark_theme 深色 暗色, light? light_mode light_theme 浅色 亮色
manner(unit_system,css,size): rem, em?, rpx, px?, vw
manner(import,path,either): absolute 绝对路径 绝对导入, relative 相对路径 相对导入
manner(export,module,either): named_export 具名导出 命名导出, default_export 默认导出
manner(module,import): esm es_module, commonjs cjs
manner(function,declaration): arrow_function arrow? 箭头函数, function_declaration function_keyword regular_function 函数声明 普通函数
manner(component,react): function_component functional_component 函数组件 函数式组件, class_component class_based_component 类组件
manner(component,vue,api): composition_api script_setup 组合式, options_api 选项式
manner(paradigm,code,programming): functional functional_programming fp 函数式, object_oriented oop 面向对象
manner(async,code): async/await async_await await, then_chain promise_chain .then, callback 回调
manner(string,formatting,python): f_string fstring, str.format .format, percent_formatting
manner(type,typescript,object,definition): interface?, type_alias type? 类型别名
manner(brace,line): allman own_line next_line 另起一行 独占一行, k&r 1tbs same_line 同一行 行尾
manner(standard,target): c++11, c++14, c++17, c++20, c++23, c99, c11, c17
manner(target): es5, es6 es2015, es2017, es2020, es2022, esnext
manner(region): us_east_1, us_east_2, us_west_1, us_west_2, eu_west_1, eu_west_2, eu_central_1, ap_southeast_1, ap_northeast_1
manner(currency,money): usd dollar 美元, eur euro 欧元, gbp, cny rmb 人民币, jpy 日元
manner(license): mit, apache_license, gpl, agpl, bsd
manner(role,developer): frontend_developer frontend_dev frontend_engineer 前端开发 前端工程师 做前端,
  backend_developer backend_dev backend_engineer 后端开发 后端工程师 做后端 转后端, full_stack fullstack 全栈,
  data_scientist, data_engineer, product_manager 产品经理, designer 设计师, sre 运维工程师
manner(version,dependency): pinned exact_version 固定版本 锁定版本, version_range caret_range
manner(id): uuid uuidv4, uuidv7, ulid, snowflake_id 雪花 雪花算法, auto_increment autoincrement 自增, nanoid, cuid
manner(pagination): cursor_based cursor? keyset 游标, offset offset_based 偏移
manner(git,branch,update,sync,merge,pr,history,strategy): rebase 变基, merge? merge_commit, squash squash_merge squash_and_merge 压缩合并
`;
