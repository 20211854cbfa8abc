import { fold, isHan } from "../text/fold.ts";
import { stem } from "./stem.ts";

/** Searched as text, since even a small set costs a fresh process more to build than a prompt's lookups do. */
const STOP_WORDS =
  ` a about above actually add after again all already also always am an and another any anything are as
 ask at avoid back bad be because been before being below best better bit both btw but by can cannot cant change check
 code could create default did didnt do does doesnt doing done dont down each either else etc even ever every everything
 few find first fix for forward from future get give go going gonna good got had has have he help her here hey hi him
 his how however i id if ill im implement in instead into is isnt issue it its ive just keep know last let lets like
 little look lot make many may maybe me might more most much must my need never new next no nor not nothing now of off
 oh ok okay on once one only onto or other our out over own please pls prefer problem project put quick quite rather
 really remember right run said same say see she should show since so some something start still stop stuff such sure
 take tell than thank that thats the their them then there these they thing think this those though through time to too
 try two under unless until up update us use used using very via want was way we well were what whats when whenever
 where whether which while who why will with without wont work would write yeah yes yet you your youre `;

/** Chinese function words and generic verbs. Text is cut at them, so that no pair of characters spans one. */
const CHINESE_STOP_WORDS =
  ` 以后 今后 之后 之前 以前 现在 一律 一直 一下 一个 一些 一点 一定 统一 默认 永远 始终 总是 每次 所有 任何 记住
 记得 不要 不用 不能 不准 不是 没有 禁止 必须 需要 应该 可以 能不 使用 这个 那个 这些 那些 这样 这里 什么 怎么 为什 如何 如果 时候 因为
 所以 但是 然后 还有 还是 或者 另外 已经 我们 你们 帮我 帮忙 麻烦 谢谢 看看 看下 问题 代码 项目 修改 实现 添加 增加 进行 直接 尽量 喜欢
 习惯 继续 里面 东西 为啥 `;
const CHINESE_STOP_CHARACTERS =
  "的了吗呢吧啊呀哈嘛么我你您他她它们这那请把被给让都也就还又再很太是在和与或个些写用要别不";
/** Words that hold one of those characters. */
const CHINESE_KEPT_WORDS =
  " 用户 用例 调用 引用 应用 复用 作用 禁用 启用 费用 请求 申请 别名 级别 识别 缩写 大写 小写 读写 重写 在线 摘要 要点 还原 个人 ";

const BEFORE_GO = [".", "in ", "use ", "for ", "with ", " a ", "the ", "this ", "my ", "our "];

const isLetter = (code: number): boolean =>
  (code >= 97 && code <= 122) || (code >= 48 && code <= 57) || (code >= 0xc0 && code < 0x2000 && code !== 0x1680) ||
  (code >= 0x3040 && code < 0x3400) || (code >= 0xac00 && code < 0xd7b0);

/** The distinct search terms of a text: stemmed words, identifiers whole and in parts, and pairs of Chinese characters. */
export function termsOf(text: string): string[] {
  const lower = fold(text);
  const terms = new Set<string>();
  for (let at = 0; at < lower.length;) {
    const code = lower.charCodeAt(at);
    if (isLetter(code)) at = addIdentifier(lower, at, terms);
    else if (isHan(code)) {
      const start = at;
      while (isHan(lower.charCodeAt(at))) at++;
      addChinese(lower.slice(start, at), terms);
    } else at++;
  }
  return [...terms];
}

/** Adds the word or identifier that begins at `start`, and returns where it ends. */
function addIdentifier(text: string, start: number, terms: Set<string>): number {
  for (let from = start, at = start;; from = ++at) {
    while (isLetter(text.charCodeAt(at))) at++;
    let word = text.slice(from, at);
    if (text[at] === "'") {
      const ending = ++at;
      while (isLetter(text.charCodeAt(at))) at++;
      if (at === ending + 1 && text[ending] === "t") word = "";
    } else if (word.length === 1 && (text[at] === "#" || text[at] === "+")) word += text[at] === "#" ? "#" : "++";
    if (word === "golang" || (word === "go" && namesGo(text, from))) terms.add("go");
    else if (word.length > 1 && !isStopWord(word)) terms.add(rootOf(word));
    if (at < text.length && "-_./".includes(text[at]) && isLetter(text.charCodeAt(at + 1))) continue;
    if (from > start) terms.add(text.slice(start, at));
    return at;
  }
}

/** The language, not the verb. */
function namesGo(text: string, at: number): boolean {
  const touchesChinese = isHan(text.charCodeAt(at - 1)) || isHan(text.charCodeAt(at - 2)) ||
    isHan(text.charCodeAt(at + 3));
  return text.length === 2 || touchesChinese || BEFORE_GO.some((before) => text.endsWith(before, at));
}

/** "Pagination" meets "paginated", and "deployment" meets "deploy". */
function rootOf(word: string): string {
  const root = stem(word);
  const ending = root.endsWith("ion") ? 3 : root.endsWith("ment") ? 4 : 0;
  return ending && root.length - ending >= 6 ? stem(root.slice(0, root.length - ending)) : root;
}

function isStopWord(word: string): boolean {
  if (isListed(word)) return true;
  const root = stem(word);
  return root.length < word.length && !word.endsWith("e") && root !== "not" && (isListed(root) || isListed(root + "e"));
}

function isListed(word: string): boolean {
  return STOP_WORDS.includes(` ${word} `) || STOP_WORDS.includes(` ${word}\n`);
}

function addChinese(run: string, terms: Set<string>): void {
  let start = 0;
  const close = (end: number) => {
    for (let at = start; at + 1 < end; at++) terms.add(run.slice(at, at + 2));
  };
  for (let at = 0; at < run.length;) {
    const pair = run.slice(at, at + 2);
    if (pair.length === 2 && CHINESE_KEPT_WORDS.includes(pair)) {
      at += 2;
      continue;
    }
    const skipped = pair.length === 2 && CHINESE_STOP_WORDS.includes(pair)
      ? 2
      : +CHINESE_STOP_CHARACTERS.includes(run[at]);
    if (skipped) {
      close(at);
      start = at + skipped;
    }
    at += skipped || 1;
  }
  close(run.length);
}
