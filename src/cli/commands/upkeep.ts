import { t } from "../../language.ts";
import { print, printError } from "../../platform/output.ts";
import { openView } from "../../projection/open-view.ts";
import { snapshotOf } from "../../projection/snapshot.ts";
import { refuseNewerFormat } from "../../store/layout.ts";
import type { Run } from "../command.ts";
import { printJson } from "../terminal.ts";

export const load: Run = async ({ context, flags }) => {
  context.workspace.stores.forEach(refuseNewerFormat);
  const { budget, inject } = context.settings.values;
  const view = await openView(context);
  const { text, shown } = snapshotOf(view, budget, Date.now());
  view.parts.flatMap(({ head }) => head.problems).forEach(printError);
  if (flags.json) return printJson({ snapshot: text, entries: shown.map((card) => card.text), budget, inject });
  if (text) print(text);
  else printError(t("The memory is empty.", "记忆为空。"));
  if (!inject) printError(t("Injection is off, so agents receive nothing.", "注入已关闭，智能体不会收到任何内容。"));
};

export const consolidate: Run = async ({ context, flags }) => {
  const operation = await import("../../operations/consolidate.ts");
  const results = [];
  for (const store of context.workspace.stores) {
    const { state: { memory }, head: { problems } } = await operation.consolidate(context, store);
    const records = memory.records.filter(({ status }) => status !== "forgotten").length;
    results.push({ scope: store.scope, folder: store.memory, events: memory.events.length, records, problems });
  }
  if (flags.json) return printJson(results);
  for (const { folder, events, records, problems } of results) {
    print(
      t(
        `Rebuilt ${records} records from ${events} events in ${folder}`,
        `已根据 ${events} 个事件重建 ${records} 条记录：${folder}`,
      ),
    );
    problems.forEach(printError);
  }
};
