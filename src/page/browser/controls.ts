// Parts that several views use.
import type { Listed } from "../api.ts";
import { byId, type Child, h, type Props } from "./dom.ts";
import { select } from "./navigation.ts";
import { redraw, state } from "./state.ts";
import { importances, languageOf, scopes, statusName, t, targets } from "./words.ts";

/** The second half of a double click would land on whatever took the button's place. */
export const button = (label: Child, action: () => unknown, props: Props = {}): Child =>
  h("button", { type: "button", onclick: ({ detail }) => void (detail < 2 && action()), ...props }, label);

export const note = (...children: Child[]): Child => h("p.note", {}, children);

export const heading = (title: string, ...lede: Child[]): Child => [h("h1", {}, title), h("p.lede", {}, lede)];

export const stored = (selector: string, text: string): Child => h(selector, { lang: languageOf(text) }, text);

export const field = (label: string, id: string, control: Child): Child =>
  h("div.field", {}, h("label", { for: id }, label), control);

export function choice(
  label: string,
  id: string,
  options: Record<string, string>,
  value: string,
  change: (value: string) => void,
): Child {
  const choices = Object.entries(options).map(([value, name]) => h("option", { key: value, value }, name));
  return field(label, id, h("select", { id, value, oninput: ({ target }) => change(target.value) }, choices));
}

export const checkbox = (label: Child, checked: boolean, change: (checked: boolean) => void, role?: string): Child =>
  h(
    "label.check",
    {},
    h("input", { type: "checkbox", role, checked, oninput: ({ target }) => (change(target.checked), redraw()) }),
    h("span", {}, label),
  );

/** Text that opens the panel. A real button would not flow within a paragraph, nor let its text be selected. */
export function selectable(id: string, ids: string[], text: string, props: Props = {}): Child {
  return h("span.selectable", {
    id,
    role: "button",
    tabindex: 0,
    lang: languageOf(text),
    "aria-expanded": ids.some((each) => state.selected.includes(each)),
    onclick: () => void (getSelection()?.isCollapsed && select(ids, id)),
    onkeydown(event) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      select(ids, id);
    },
    ...props,
  }, text);
}

export const facts = ({ status, importance, target, scope, branches }: Listed, last?: Child): Child =>
  h(
    "p.facts",
    {},
    h("span.status", { class: status }, statusName(status)),
    [
      importance !== "normal" && importances()[importance],
      targets()[target],
      scope === "personal" && scopes().personal,
      branches.length > 0 && onBranches(branches),
      last,
    ].map((fact) => fact && h("span", {}, fact)),
  );

export const onBranches = (branches: string[]): string => t("Only on ", "仅限分支 ") + branches.join(", ");

/** Asks before something that cannot be undone. Cancel comes first, so it has the focus. */
export function ask(title: string, body: () => Child, verb: string, proceed: () => unknown, ready = () => true): void {
  const dialog = byId("dialog") as HTMLDialogElement;
  state.dialog = () => [
    h("h2", { id: "question" }, title),
    body(),
    h(
      "div.actions",
      {},
      button(t("Cancel", "取消"), () => dialog.close(), { autofocus: true }),
      button(verb, () => (dialog.close(), proceed()), { class: "primary", disabled: !ready() }),
    ),
  ];
  redraw();
  dialog.showModal();
}
