import { GAP } from "./wrappers.ts";

/** Lines that no person would type as a wish, by what they start with. */
const MACHINE_LINE = new RegExp(
  [
    /^(?:>|&gt;|\$ |\/\/|\/\*|\*\/|<!--|--\s|@@|\+\+\+|\+ ?\S|diff --git|[{}|│┃⎿●⏺✖✗×⚠]|\[\{|\[")/, // quotes, code, tables
    /^\[?(?:\d{4}[-/]\d\d|\d\d?:\d\d)/, // time stamps
    /^\[[^\]]{1,30}\](?!\()|^【.{0,6}(?:通知|公告|[转轉][发發])】/, // [component] message
    /^[<=]{7}/, // a merge conflict
    /^(?:--> |= (?:help|note):)/, // a compiler's pointers
    /^\S{1,16}(?: \S{1,16})? [[(]?\d\d?:\d\d/, // a chat's name and time
    /^(?:npm|yarn|pnpm) (?:WARN|ERR|warn|error|notice)/,
    /^(?:WARN|WARNING|ERROR|INFO|DEBUG|FATAL|TRACE|FAIL|PASS|Traceback)\b/,
    /^(?:\w*(?:Error|Warning|Exception)|error|warning|hint|help|fatal|remote)(?:\[\w+\]| TS\d+)?:/,
    /^(?:Notice|NOTICE|Deprecated|警告|[错錯][误誤])[:：]/,
    /^[A-Z]{1,4}\d{3,5}:? /, // lint codes
    /^(?:\d+:\d+\s+)?(?:error|warning|warn|info)(?:\s\s|\t)/, // lint tables
    /^(?:at \S+ \(|File "|\S+:\d+[:\s]|\d+ ?[|│→])/, // stack frames, file:line, numbered source
    /^(?:[Uu]ser|[Aa]ssistant|System|Human|AI|Author|Interviewer|[A-Z]\d{1,2}): /,
    /^(?:用[户戶]|使用者|助手|客服|受[访訪]者|主持人|[说說][话話]人|[审審]稿人) ?[\d一二三]?[:：]/,
    /^(?:"[^"]+"|[a-z]+_\w+) ?[:=] /, // JSON, YAML and assignments
    /^(?:const|let|var|def|class|function|import|export|return) .*[=({;]/,
  ].map((pattern) => pattern.source).join("|"),
);

/** Only the start of a line decides, which keeps a huge line cheap. */
const LINE_START = 160;

/** Replaces quotes, logs and code with gaps, along with any line squeezed between two of them. */
export function dropMachineLines(lines: string[]): string[] {
  const isMachine = lines.map(isMachineLine);
  return lines.flatMap((line, at) => {
    // Unlike a log, a block quote shows where it ends.
    if (line.startsWith(">") && !lines[at + 1]?.startsWith(">")) return [GAP, ""];
    const isSqueezed = isMachine[at - 1] && isMachine[at + 1] && line.trim() !== "";
    const isCompilersNote = isMachine[at - 1] && line.startsWith("note: ");
    return isMachine[at] || isSqueezed || isCompilersNote ? GAP : line.trimEnd();
  });
}

function isMachineLine(line: string): boolean {
  const trimmed = line.trim();
  if (isPlainProse(trimmed.slice(0, LINE_START))) return false;
  return trimmed.endsWith("{") || trimmed.endsWith(");") || MACHINE_LINE.test(trimmed.slice(0, LINE_START));
}

/** Every machine line has a symbol, a column gap or a shouted word. Most prompts have none, and skip the big pattern. */
function isPlainProse(start: string): boolean {
  return /^[A-Za-z\u3400-\u9fff]/.test(start) &&
    !/[:：=({;\t]| {2}|^[A-Z]{4}|^Trace|^\w*(?:npm|yarn) |^diff /.test(start);
}
