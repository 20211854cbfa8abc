import type { Claim } from "./claim.ts";
import { pairsOf } from "./keys.ts";
import { stem } from "./stem.ts";
import type { Term } from "./term.ts";

/** Words that take a rule back or refer to it, and so say nothing about which rule it is. */
const WITHDRAWING = `forget forgot scrap scratch disregard ignore cancel revoke retract withdraw rescind undo unlearn
  delete erase clear wipe kill lift nix void take nevermind mind said told mentioned asked gave earlier previous
  previously prior former ago last old before what whatever how why instruction memory note ban restriction requirement
  request reminder guideline constraint business nonsense idea part apply applies matter hold stand valid obsolete
  outdated relevant necessary needed required bother worry care feel free longer silly stupid dumb annoying pretend
  忘掉 忘记 忘了 忘 取消 作废 撤销 撤回 收回 废除 废掉 删掉 删除 清除 清掉 去除 解除 失效 无效 不算 算数 作数 忽略 无视 之前 以前 先前 刚才
  上次 前面 早先 说过 讲过 提过 提到 交代 记忆 那条 这条 那件事 件事 那句话 设定 禁令 指示 指令 有效 适用 生效 管 当 话 事 条 掉 记 提 定 算`;

let withdrawing: Set<string> | undefined;

function isWithdrawing(word: string): boolean {
  withdrawing ??= new Set(WITHDRAWING.split(/\s+/).map(stem));
  return withdrawing.has(stem(word));
}

/** The words by which a claim can be pointed at, each with how much a match on it tells. */
function marksOf(terms: Term[], isPointer: boolean): Map<string, number> {
  const marks = new Map<string, number>();
  for (const term of terms) {
    if (term.role === "unknown") {
      const word = isPointer ? withoutWithdrawing(term.text) : term.text;
      const pairs = word ? pairsOf(word) : [];
      for (const pair of pairs) marks.set(pair, pairs.length > 1 ? 1.5 : word.length > 1 ? 2 : 0.5);
    } else if (!isPointer || (term.raw && term.text !== "before" && !isWithdrawing(term.raw))) {
      marks.set(
        term.text,
        term.role === "label" || term.role === "choice"
          ? 3
          : term.role === "weak"
          ? 0.5
          : term.role === "scope"
          ? 1.5
          : 2,
      );
    }
    if (!isPointer && term.isValue) { for (const family of term.families) marks.set(family.about[0], 2); }
  }
  return marks;
}

/** Chinese has no spaces, so a withdrawing word may be glued to either end of the subject. */
function withoutWithdrawing(word: string): string {
  if (isWithdrawing(word)) return "";
  if (word.charCodeAt(0) < 0x3400 || word.length > 32) return word;
  for (const length of [3, 2]) {
    if (isWithdrawing(word.slice(0, length))) return withoutWithdrawing(word.slice(length));
    if (isWithdrawing(word.slice(-length))) return withoutWithdrawing(word.slice(0, -length));
  }
  return word.length > 2 && isWithdrawing(word.slice(-1)) ? withoutWithdrawing(word.slice(0, -1)) : word;
}

/** How well the claims of a withdrawal point at those of a record; 0 when they do not. */
export function pointingScore(withdrawal: Claim[], record: Claim[]): number {
  const terms = record.flatMap((claim) => claim.terms);
  const marks = marksOf(terms, false);
  let best = 0;
  for (const claim of withdrawal) {
    if (claim.terms.some((term) => !marks.has(term.text) && namesAnother(term, terms))) continue;
    let [matched, total, count] = [0, 0, 0];
    for (const [mark, weight] of marksOf(claim.terms, true)) {
      total += weight;
      if (marks.has(mark)) [matched, count] = [matched + weight, count + 1];
    }
    if (matched < 1 || matched * 2 < total) continue;
    // One broad word ("the test rule") goes to the record that is most about it.
    best = Math.max(best, matched < 2 ? matched + count / marks.size / 4 : matched);
  }
  return best;
}

/** "The rule about service-12" is not one about service-13, nor "tabs in Go" one about Python. */
function namesAnother(term: Term, record: Term[]): boolean {
  if (term.role === "label") return true;
  return term.role === "choice" &&
    record.some((other) => other.families.some((family) => term.families.includes(family)));
}
