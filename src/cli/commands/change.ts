import { overruledNote } from "../../hook/notice.ts";
import { t } from "../../language.ts";
import * as edits from "../../operations/edit.ts";
import { onlyForUser, type RawFields } from "../../operations/fields.ts";
import type { RecordView } from "../../operations/records.ts";
import type { Reference } from "../../operations/reference.ts";
import { remember as addRecord } from "../../operations/remember.ts";
import { print, printError } from "../../platform/output.ts";
import { Refusal } from "../../refusal.ts";
import type { Invocation, Run } from "../command.ts";
import { askToProceed, printable, printJson } from "../terminal.ts";
import { recordTable } from "./read.ts";

function fieldsOf({ flags }: Invocation, content?: string): RawFields {
  const { target, importance, scope, branch } = flags;
  return { content, target, importance, scope, branches: flags["all-branches"] ? [] : branch?.filter(Boolean) };
}

function referenceOf({ args, flags: { revision } }: Invocation): Reference {
  if (revision === undefined || /^\d+$/.test(revision)) {
    return { ref: args[0], revision: revision ? Number(revision) : undefined };
  }
  throw new Refusal(t(`The revision must be a number, not "${revision}"`, `revision 应为数字，而不是 "${revision}"`));
}

function report({ flags }: Invocation, headline: string, record: RecordView): void {
  if (flags.json) return printJson(record);
  print(
    [printable(headline), recordTable([record]), ...record.explanation ? [printable(record.explanation)] : []].join(
      "\n",
    ),
  );
}

function reportEdit(invocation: Invocation, headline: string, { record, proposed }: edits.Edited): void {
  const asked = t(
    "That is the user's own record, so the change waits in review:",
    "这是用户本人的记录，修改需等待审阅：",
  );
  report(invocation, proposed ? asked : headline, record);
}

export const remember: Run = async (invocation) => {
  const { context, actor, args } = invocation;
  const { record, replaced, overruledBy } = await addRecord(context, actor, fieldsOf(invocation, args.join(" ")));
  if (record.status === "blocked") {
    if (invocation.flags.json) printJson(record);
    throw new Refusal(
      t(`Blocked, so no agent will see it: ${record.explanation}`, `已拦截，智能体不会看到它：${record.explanation}`),
    );
  }
  const headline = record.explanation
    ? t("Saved for review:", "已保存，等待审阅：")
    : overruledBy
    ? t(`Remembered, but ${overruledNote(overruledBy)}:`, `已记住，但${overruledNote(overruledBy)}：`)
    : replaced
    ? t(`Remembered, in place of "${replaced}":`, `已记住，取代 "${replaced}"：`)
    : t("Remembered:", "已记住：");
  report(invocation, headline, record);
};

export const replace: Run = async (invocation) => {
  const { context, actor, args } = invocation;
  reportEdit(
    invocation,
    t("Changed:", "已修改："),
    await edits.replace(context, actor, referenceOf(invocation), fieldsOf(invocation, args[1])),
  );
};

export const confirm: Run = async (invocation) => {
  const { context, actor } = invocation;
  reportEdit(
    invocation,
    t("Confirmed:", "已确认："),
    await edits.confirm(context, actor, referenceOf(invocation), fieldsOf(invocation)),
  );
};

/** With `--json`, stdout holds only the result. */
const preview = ({ flags }: Invocation, text: string): void => (flags.json ? printError : print)(text);

export const forget: Run = async (invocation) => {
  const { context, actor, flags } = invocation;
  const reference = referenceOf(invocation);
  if (!flags.purge) {
    return reportEdit(invocation, t("Forgotten:", "已忘记："), await edits.forget(context, actor, reference));
  }
  onlyForUser(actor, "forget --purge");
  const { previewPurge, purge } = await import("../../operations/purge.ts");
  const record = await previewPurge(context, reference);
  preview(invocation, recordTable([record]));
  await askToProceed(
    t("Erase this record and all its evidence from disk?", "从磁盘抹除这条记录及其全部依据？"),
    flags.yes,
  );
  await purge(context, actor, { ref: record.id, revision: record.revision });
  if (flags.json) printJson({ erased: record.id });
  else print(t("Erased.", "已抹除。"));
};

export const clear: Run = async (invocation) => {
  const { context, actor, flags } = invocation;
  onlyForUser(actor, "clear");
  const operation = await import("../../operations/clear.ts");
  const scope = flags.scope ?? "project";
  const clearings = await operation.previewClear(context, scope);
  for (const { records, events, folder } of clearings) {
    preview(
      invocation,
      t(`${records} records and ${events} events in ${folder}`, `${folder} 中的 ${records} 条记录和 ${events} 个事件`),
    );
  }
  if (clearings.length) {
    await askToProceed(
      t("Erase them from disk? The profile and settings stay.", "从磁盘抹除这些内容？个人档案和设置会保留。"),
      flags.yes,
    );
  }
  await operation.clear(context, actor, scope);
  if (flags.json) return printJson(clearings);
  print(clearings.length ? t("Erased.", "已抹除。") : t("There is nothing to erase.", "没有可抹除的内容。"));
  if (context.workspace.personal && scope === "project") {
    print(
      t(
        "The personal store stays; --scope personal erases that.",
        "个人记忆库保留未动；用 --scope personal 可将其抹除。",
      ),
    );
  }
};
