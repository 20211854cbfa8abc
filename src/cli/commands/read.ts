import { readHead } from "../../cache/head.ts";
import { t } from "../../language.ts";
import { listRecords, type RecordView, searchRecords } from "../../operations/records.ts";
import { print, printError } from "../../platform/output.ts";
import { commandName } from "../../store/workspace.ts";
import { statusTitles } from "../../views/wording.ts";
import type { Invocation, Run } from "../command.ts";
import { type Colour, columns, paint, printable, printJson } from "../terminal.ts";

const STATUS_COLOURS: Partial<Record<RecordView["status"], Colour>> = {
  confirmed: "green",
  active: "green",
  pending: "yellow",
  conflicted: "yellow",
  blocked: "red",
  archived: "dim",
  superseded: "dim",
};

const statusName = (status: string): string =>
  t(status, (statusTitles() as Record<string, string>)[status] ?? "已忘记");

export function recordTable(records: RecordView[]): string {
  const names = new Map(
    [...new Set(records.map(({ status }) => status))].map((status) => [status, statusName(status)]),
  );
  const colours = new Map([...names].map(([status, name]) => [name, STATUS_COLOURS[status]]));
  const marks = { critical: t("critical", "重要"), normal: "", low: t("low", "次要") };
  const personal = t("personal", "个人");
  const rows = records.map(({ id, status, importance, scope, content, branches }) => [
    id,
    names.get(status)!,
    marks[importance],
    scope === "personal" ? personal : "",
    branches.length ? `${content}  [${branches.join(", ")}]` : content,
  ]);
  return columns(rows, ["cyan", (name) => colours.get(name), (mark) => mark === marks.critical ? "red" : "dim", "dim"]);
}

function show({ flags }: Invocation, records: RecordView[], ifNone: string): void {
  if (flags.json) printJson(records);
  else print(records.length ? recordTable(records) : ifNone);
}

export const list: Run = async (invocation) => {
  const { context, flags } = invocation;
  const records = await listRecords(context, flags.all ? "all" : "inForce");
  const self = commandName(context.workspace);
  context.workspace.stores.flatMap((store) => readHead(store)?.problems ?? []).forEach(printError);
  show(
    invocation,
    records,
    t(
      `Nothing is remembered yet. Tell an agent "From now on ...", or run: ${self} remember TEXT`,
      `还没有任何记忆。可以对智能体说“以后……”，或运行：${self} remember TEXT`,
    ),
  );
};

export const search: Run = async (invocation) => {
  const { context, args, flags } = invocation;
  const records = await searchRecords(context, args.join(" "), flags.all ? "all" : "inForce");
  show(
    invocation,
    records,
    flags.all ? t("No record matches.", "没有匹配的记录。") : t(
      "No record in force matches. --all also searches the review queue and history.",
      "生效的记录中没有匹配项。加上 --all 可同时搜索待审阅和历史记录。",
    ),
  );
};

export const review: Run = async ({ context, flags }) => {
  const records = await listRecords(context, "review");
  if (flags.json) return printJson(records);
  if (!records.length) return print(t("Nothing waits for review.", "没有待审阅的记录。"));
  const rows = recordTable(records).split("\n");
  print(
    rows.map((row, i) => `${row}\n${" ".repeat(12)}${paint("dim", printable(records[i].explanation ?? ""))}`).join(
      "\n",
    ),
  );
  const self = commandName(context.workspace);
  const accept = records.some(({ status }) => status !== "blocked")
    ? t(`Accept: ${self} confirm ID    `, `确认：${self} confirm ID    `)
    : "";
  print(`\n${accept}${t("Dismiss: ", "丢弃：")}${self} forget ID`);
};

/** In the user's time zone. */
function localTime(time: string | number): string {
  const instant = new Date(time);
  if (Number.isNaN(instant.getTime())) return t("unknown", "未知");
  return new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace(
    "T",
    " ",
  );
}

export const why: Run = async ({ context, args, flags }) => {
  const record = await (await import("../../operations/why.ts")).explainRecord(context, args[0]);
  if (flags.json) return printJson(record);
  const { id, status, target, importance, scope, branches, revision, explanation } = record;
  const facts = [
    id,
    statusName(status),
    target,
    importance,
    scope,
    ...branches,
    t(`revision ${revision}`, `第 ${revision} 版`),
  ];
  const evidence = record.evidence.map(({ at, agent, words }) => [`  ${localTime(at)}`, agent, words]);
  const revisions = record.revisions.map(({ revision, at, agent, status, content, cause }) => [
    `  ${revision}`,
    localTime(at),
    agent,
    statusName(status),
    cause ? t(`after "${cause}"`, `起因："${cause}"`) : content,
  ]);
  const self = commandName(context.workspace);
  print([
    `${paint("bold", printable(record.content))}\n${
      printable([facts.join(" · "), explanation ?? []].flat().join("\n"))
    }`,
    `${paint("bold", t("Evidence", "依据"))}\n${columns(evidence, ["dim", "cyan"])}`,
    `${paint("bold", t("Revisions", "修订"))}\n${columns(revisions, [undefined, "dim", "cyan"])}`,
    record.evidence[0]?.agent === "profile"
      ? t(`Change it at ${record.evidence[0].file}`, `请在 ${record.evidence[0].file} 修改`)
      : t(
        `Change: ${self} replace ${id} TEXT    Remove: ${self} forget ${id}`,
        `修改：${self} replace ${id} TEXT    删除：${self} forget ${id}`,
      ),
  ].join("\n\n"));
};
