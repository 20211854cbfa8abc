// The records behind a passage or a row: their evidence, their revisions and what can be done with them.
import type { Detail } from "../api.ts";
import { button, facts, note, stored } from "./controls.ts";
import { askToForget, confirmRecord, profileNote, verdicts } from "./decisions.ts";
import { type Child, h } from "./dom.ts";
import { editor, startEditing } from "./editor.ts";
import { closePanel } from "./navigation.ts";
import { NEW, state } from "./state.ts";
import { agentName, statusName, t, when } from "./words.ts";

function actions(record: Detail): Child {
  const { id, status, profile, explanation } = record;
  if (profile) return profileNote(profile);
  const confirm = (label: string): Child => button(label, () => confirmRecord(record), { class: "positive" });
  return h(
    "div.actions",
    {},
    explanation && verdicts(record),
    (status === "reported" || status === "observed") && confirm(t("Confirm", "确认")),
    status === "superseded" && confirm(t("Bring back", "恢复")),
    button(t("Edit", "编辑"), () => startEditing(record), { id: `edit-${id}` }),
    button(t("Forget…", "忘记…"), () => askToForget(record)),
  );
}

function history({ id, evidence, revisions }: Detail): Child {
  const source = (agent: string, at: string): Child => [agentName(agent), " · ", when(at, true)];
  return [
    h("h3", {}, t("Evidence", "依据")),
    h(
      "ol.history.evidence",
      {},
      evidence.toReversed().map(({ agent, at, words, file }) =>
        h("li", { title: file }, stored("p", words), note(source(agent, at)))
      ),
    ),
    h("h3", {}, t("Revisions", "修订")),
    h(
      "ol.history.revisions",
      {},
      revisions.toReversed().map(({ revision, status, content, cause, agent, at }) =>
        h(
          "li",
          {},
          h("b", {}, t(`Revision ${revision}`, `第 ${revision} 版`), " · ", statusName(status)),
          cause ? h("p", {}, t("Because of: ", "起因："), stored("span", cause)) : stored("p", content),
          note(source(agent, at)),
        )
      ),
    ),
    note("id ", h("code", {}, id)),
  ];
}

function card(id: string): Child {
  const [record, draft] = [state.details.get(id), state.drafts.get(id)];
  return h(
    "section",
    { key: id },
    draft ? editor(id, draft) : record
      ? [
        stored("p.content", record.content),
        record.explanation && h("p.reason", {}, record.explanation),
        facts(record),
        actions(record),
      ]
      : record === null && note(t("This record has been forgotten.", "这条记录已被忘记。")),
    record ? history(record) : undefined,
  );
}

export function panel(): Child {
  const { selected } = state;
  const count = selected.length;
  const title = selected[0] === NEW
    ? t("New record", "新记录")
    : count > 1
    ? t(`${count} records in this passage`, `这段话的 ${count} 条记录`)
    : t("Record", "记录");
  return count > 0 && h(
    "aside",
    { id: "panel", tabindex: -1, "aria-label": title },
    h("div.top", {}, h("h2", {}, title), button("×", closePanel, { class: "plain", "aria-label": t("Close", "关闭") })),
    selected.map(card),
  );
}
