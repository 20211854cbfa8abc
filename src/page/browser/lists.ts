// The review queue and the searchable list, each a page at a time.
import type { Listed, Listing } from "../api.ts";
import { button, choice, facts, heading, selectable } from "./controls.ts";
import { profileNote, verdicts } from "./decisions.ts";
import { byId, type Child, h } from "./dom.ts";
import { filter } from "./navigation.ts";
import { refresh } from "./requests.ts";
import { NO_FILTERS, overview, state } from "./state.ts";
import { number, recordCount, scopes, t, targets, when } from "./words.ts";

/** After a row has gone, the keyboard carries on from the one that took its place. */
function focusRow(index: number): void {
  if (document.activeElement !== document.body) return;
  const records = state.listing?.records ?? [];
  (byId(`row-${(records[index] ?? records.at(-1))?.id}`) ?? byId("main"))?.focus({ preventScroll: true });
}

function row(record: Listed, index: number): Child {
  const { id, content, explanation, updated, profile } = record;
  const deciding = state.view === "review";
  return h(
    "li",
    { key: id },
    h(
      "div",
      {},
      selectable(`row-${id}`, [id], content),
      explanation && h("p.reason", {}, explanation),
      facts(record, when(updated)),
      deciding && profile && profileNote(profile),
    ),
    deciding && !profile && h("div.actions", {}, verdicts(record, () => focusRow(index))),
  );
}

function pager({ total, offset, pageSize, records }: Listing): Child {
  const turn = (label: string, to: number): Child =>
    button(label, async () => {
      state.offset = to;
      await refresh();
      scrollTo(0, 0);
      byId("main")!.focus();
    }, { disabled: to < 0 || to >= total });
  return total > pageSize && h(
    "nav.pager",
    { "aria-label": t("Pages", "翻页") },
    turn(t("Previous", "上一页"), offset - pageSize),
    `${number(offset + 1)}–${number(offset + records.length)} / ${number(total)}`,
    turn(t("Next", "下一页"), offset + pageSize),
  );
}

function list(ifNone: Child): Child {
  const { listing } = state;
  if (!listing) return;
  return listing.total ? [h("ul.rows", {}, listing.records.map(row)), pager(listing)] : h("p.none", {}, ifNone);
}

export const reviewView = (): Child => [
  heading(
    t("Review", "审阅"),
    t(
      "Agents see none of these until you confirm them. What is blocked cannot be confirmed.",
      "在你确认之前，智能体看不到这些内容。已拦截的内容无法确认。",
    ),
  ),
  list(t("Nothing waits for your decision.", "没有需要你决定的内容。")),
];

export function recordsView(): Child {
  const { filters, listing } = state;
  const by = (name: keyof typeof filters, label: string, options: Record<string, string>): Child =>
    choice(label, name, { "": t("Any", "全部"), ...options }, filters[name], (value) => filter({ [name]: value }));
  return [
    heading(t("Records", "全部记录"), h("span", { role: "status" }, listing ? recordCount(listing.total) : "…")),
    h(
      "div.filters",
      {},
      by("status", t("Status", "状态"), overview().statusTitles),
      by("target", t("Target", "对象"), targets()),
      by("scope", t("Scope", "范围"), scopes()),
    ),
    list(
      Object.values(filters).some(Boolean)
        ? [
          t("No record matches. ", "没有匹配的记录。"),
          button(t("Show all", "显示全部"), () => filter(NO_FILTERS), { class: "link" }),
        ]
        : t("There are no records yet.", "还没有任何记录。"),
    ),
  ];
}
