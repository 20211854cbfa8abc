// The form that adds or changes a record.
import type { Detail, Failure, Listed, Writes } from "../api.ts";
import { button, choice, facts, field, stored } from "./controls.ts";
import { byId, type Child, h } from "./dom.ts";
import { closePanel, select } from "./navigation.ts";
import { say, write } from "./requests.ts";
import { type Draft, NEW, overview, redraw, state, type Values } from "./state.ts";
import { importances, scopes, t, targets } from "./words.ts";

const BLANK: Values = { content: "", importance: "", target: "", scope: "", branches: "" };

const valuesOf = ({ content, importance, target, scope, branches }: Listed): Values => ({
  content,
  importance,
  target,
  scope,
  branches: branches.join(" "),
});

const takesBranches = ({ target, scope }: Values): boolean => target !== "user" && scope !== "personal";

export function startEditing(base: Detail): void {
  state.drafts.set(base.id, { values: valuesOf(base), base });
  redraw();
  byId(`content-${base.id}`)?.focus();
}

export const addButton = (): Child =>
  button(t("Add a record", "添加记录"), () => {
    if (!state.drafts.has(NEW)) state.drafts.set(NEW, { values: { ...BLANK } });
    select([NEW], "add");
    byId(`content-${NEW}`)?.focus();
  }, { id: "add" });

function stopEditing(id: string): void {
  state.drafts.delete(id);
  if (id === NEW || state.details.get(id) === null) return closePanel();
  redraw();
  byId(`edit-${id}`)?.focus();
}

/** The fields in which the form differs from a record, or all that are filled in if there is none. */
function changesFrom(values: Values, record?: Listed): Record<string, string | string[]> {
  const before = record ? valuesOf(record) : BLANK;
  const after = { ...values, branches: takesBranches(values) ? values.branches : "" };
  const changes: Record<string, string | string[]> = Object.fromEntries(
    Object.entries(after).filter(([name, value]) => value !== before[name as keyof Values]),
  );
  // A record that moves to the other store takes only the branches that are named.
  if ("branches" in changes || changes.scope) changes.branches = after.branches.match(/[^\s,，、]+/g) ?? [];
  return changes;
}

/** Applies what the user changed, and nothing else, to `record` at its revision. Without one, adds a record. */
function save(id: string, draft: Draft, record?: Listed): unknown {
  const changes = changesFrom(draft.values, record && draft.base);
  const saved = ({ record, replaced }: Writes["remember"]): void => {
    say(
      record.explanation ??
        (replaced ? t(`Saved, in place of "${replaced}"`, `已保存，取代“${replaced}”`) : t("Saved", "已保存")),
    );
    // A move to the other store gives the record a new id.
    if (id !== NEW) state.selected = [...new Set(state.selected.map((each) => each === id ? record.id : each))];
    if (record.id !== id) state.details.delete(id);
    stopEditing(id);
  };
  const failed = ({ code, error }: Failure): void => {
    // `conflict` shows the record as it is now.
    if (code === "stale" || code === "no-match") {
      say(t("Not saved: the record has changed", "未保存：记录已被修改"), true);
    } else draft.error = error;
  };
  if (!record) return write("remember", changes, saved, failed);
  if (!Object.keys(changes).length) {
    if (record.status !== "superseded") return stopEditing(id);
    changes.content = record.content;
  }
  return write("replace", { ...changes, id, revision: record.revision }, saved, failed);
}

function conflict(id: string, draft: Draft): Child {
  const now = state.details.get(id);
  if (!draft.base || now === undefined || now?.revision === draft.base.revision) return;
  return h(
    "div.notice",
    { role: "alert" },
    now
      ? [
        t("This record changed while you were editing. It is now:", "在你编辑期间，这条记录已被修改。现在是："),
        stored("blockquote", now.content),
        facts(now),
      ]
      : t("This record was forgotten while you were editing.", "在你编辑期间，这条记录已被忘记。"),
    h(
      "div.actions",
      {},
      button(t("Save my changes anyway", "仍然保存我的修改"), () => save(id, draft, now ?? undefined)),
      button(t("Discard mine", "放弃我的修改"), () => stopEditing(id)),
    ),
  );
}

export function editor(id: string, draft: Draft): Child {
  const { values, base, error } = draft;
  const change = (name: keyof Values, value: string): void => {
    values[name] = value;
    draft.error = undefined;
    redraw();
  };
  const text = (tag: string, name: keyof Values, label: string, props: object): Child =>
    field(
      label,
      `${name}-${id}`,
      h(tag, {
        id: `${name}-${id}`,
        value: values[name],
        oninput: ({ target }) => change(name, target.value),
        ...props,
      }),
    );
  const pick = (name: keyof Values, label: string, options: Record<string, string>): Child =>
    choice(
      label,
      `${name}-${id}`,
      base ? options : { "": t("Automatic", "自动"), ...options },
      values[name],
      (value) => change(name, value),
    );
  const submit = (event: Event): void => {
    event.preventDefault();
    save(id, draft, base);
  };
  return h(
    "form",
    {
      onsubmit: submit,
      onkeydown: (event) => void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit(event)),
    },
    text("textarea", "content", t("Text", "内容"), { rows: 3 }),
    pick("importance", t("Importance", "重要程度"), importances()),
    pick("target", t("Target", "对象"), targets()),
    pick("scope", t("Scope", "范围"), Object.fromEntries(overview().scopes.map((scope) => [scope, scopes()[scope]]))),
    text("input", "branches", t("Branches", "分支"), {
      disabled: !takesBranches(values),
      placeholder: t("All branches", "所有分支"),
      spellcheck: "false",
      autocomplete: "off",
    }),
    conflict(id, draft),
    error && h("p.notice", { role: "alert" }, error),
    h(
      "div.actions",
      {},
      h("button.primary", {}, t("Save", "保存")),
      button(t("Cancel", "取消"), () => stopEditing(id)),
    ),
  );
}
