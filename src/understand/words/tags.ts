/** Words that say how long a clause holds, or who is speaking. */
type CueTag =
  | "henceforth" // from now on, 今后
  | "loosely" // permanently, 长期: means "from now on" only when it leads the clause or ends a ban
  | "later" // next time, 后续: as often a plan as a rule
  | "always"
  | "usually" // by default, 平时
  | "broadly" // everywhere, 统一: as often about one job as about all
  | "reminder" // remember to, 记得: mostly about the job in hand
  | "each" // whenever, 每次
  | "occasion" // for every PR: an `each` phrase that names the agent's work within itself
  | "whatever" // 不管
  | "all"
  | "cease" // stop, 别再
  | "again" // ever, anymore
  | "remember"
  | "save" // asks for the rule to be recorded
  | "label" // calls the clause a rule
  | "ruleWord" // names a rule, which may be anybody's
  | "durable" // long-term, 固定: makes a label of a rule word
  | "adopt" // follow that, 你也照这个来: tells the agent to take up what was just described
  | "vexed" // how many times, 说了多少遍
  | "complaint" // you keep, 你怎么又: tells what the agent did, not what it should do
  | "yourWork" // you write, 你写的
  | "unasked" // unless I ask, 自作主张
  | "reserved" // mine to write, 我自己来
  | "here" // in this repo
  | "everywhere" // in all my projects
  | "once" // for now, 这次
  | "hedge" // maybe, 假如
  | "hearsay" // somebody else's words or habits
  | "bygone" // used to, 以前
  | "changed" // these days, 改用
  | "secondThought" // changed my mind, 换回
  | "emphasis"
  | "mild" // ideally, 尽量
  | "undo" // takes something back, or deletes anything at all
  | "revoke" // takes back words, and seldom anything else
  | "lapsed" // no longer applies, 作废
  | "mySaying" // what I said, 之前说的
  | "needless"; // no need to, 不用

type GrammarTag =
  | "filler"
  | "aside" // opens a new thought: by the way, 另外
  | "and"
  | "but"
  | "then"
  | "because"
  | "so"
  | "please"
  | "canYou"
  | "not"
  | "must"
  | "may"
  | "be"
  | "aux"
  | "happens" // 会, 总是: tells what is, not what should be
  | "licence" // you can, 随便
  | "wh"
  | "when"
  | "whenEnd" // closes a condition: 的时候
  | "prep"
  | "contrast" // instead of
  | "adverb"
  | "i"
  | "we"
  | "you"
  | "me"
  | "my"
  | "it" // points back
  | "this" // points at something in view
  | "the"
  | "a"
  | "want"
  | "prefer"
  | "like"
  | "dislike";

/** What a clause is about, which tells the agent's conduct from the software's. */
type TopicTag =
  | "verb"
  | "manner" // picks a way of working: use, follow
  | "pick" // followed by the name of a tool
  | "advise" // suggest, 推荐
  | "address" // call me
  | "conduct" // only an agent does it: commit, apologise
  | "speak" // explain, reply
  | "inquire" // may take a question as its object: 检查
  | "task" // one job: fix, implement
  | "behave" // software does it: redirect, display
  | "craft" // how code is written and shipped
  | "code" // a part of any program, so weak evidence
  | "tool"
  | "talk" // the agent's replies
  | "reply" // the reply itself, even when code is mentioned
  | "style" // a low-risk choice of form
  | "language"
  | "setup" // the user's machine
  | "role" // who the user is
  | "trait" // a lasting need or level of skill
  | "product"
  | "datum" // header, 数据: as often in code as in a product
  | "actor" // software that could be told to behave: the bot, 系统
  | "symptom"
  | "risk"
  | "plain"; // an idiom that only looks like a cue

/** Given by the tokenizer rather than by a table. */
type ShapeTag =
  | "stop"
  | "pause"
  | "bracket"
  | "quote"
  | "name"
  | "number"
  | "unknown"
  | "han"
  | "plural"
  | "ing"
  | "ed";

export type Tag = CueTag | GrammarTag | TopicTag | ShapeTag;

/**
 * Entries by their tags. A key holds one or more tags, separated by spaces. English entries are separated by commas and
 * Chinese ones by spaces; `(a|b)` lists alternatives. The longest entry wins and hides the words inside it.
 */
export type Table = Record<string, string>;
