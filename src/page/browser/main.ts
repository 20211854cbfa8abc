import { agentsView } from "./agents.ts";
import { articleView } from "./article.ts";
import { byId, type Child, h, patch } from "./dom.ts";
import { applyTheme, header, viewTitles } from "./header.ts";
import { recordsView, reviewView } from "./lists.ts";
import { closePanel, followAddress } from "./navigation.ts";
import { panel } from "./panel.ts";
import { refresh } from "./requests.ts";
import { settingsView } from "./settings.ts";
import { overview, redraw, state, type View } from "./state.ts";
import { locale, t } from "./words.ts";

const POLL_MS = 1000;

const CONTENT: Record<View, () => Child> = {
  memory: articleView,
  review: reviewView,
  records: recordsView,
  agents: agentsView,
  settings: settingsView,
};

const notice = (text?: string | false): Child => text && h("p.notice", { role: "alert", key: text }, text);

function page(): Child {
  const { view, toast, trouble, dialog } = state;
  const { problems, settings: { capture, inject } } = overview();
  const paused = view !== "settings" && [
    !capture && t("Capture is off, so nothing new is learned.", "捕获已关闭，不会学习新的内容。"),
    !inject && t("Injection is off, so agents receive nothing.", "注入已关闭，智能体不会收到任何内容。"),
  ];
  return [
    header(),
    h(
      "main",
      { id: "main", key: view, tabindex: -1, class: view },
      [trouble, ...problems, ...paused || []].map(notice),
      CONTENT[view](),
    ),
    panel(),
    h(
      "dialog",
      { id: "dialog", "aria-labelledby": "question", onclose: () => (state.dialog = undefined, redraw()) },
      dialog?.(),
    ),
    h("div.toast", { role: "status" }, toast && h("p", { class: toast.failed && "failed" }, toast.text)),
  ];
}

function draw(): void {
  const focused = document.activeElement?.id;
  document.documentElement.lang = locale();
  document.title = `${viewTitles()[state.view]} · ${state.overview?.project ?? ""} · ${t("Dongwo", "懂我")}`;
  patch(document.body, [state.overview ? page() : h("main", {}, notice(state.trouble))]);
  // A passage that moves to another paragraph is a new element.
  if (focused && document.activeElement === document.body) byId(focused)?.focus({ preventScroll: true });
}

function onKey(event: KeyboardEvent): void {
  if (state.dialog || event.isComposing) return;
  if (event.key === "Escape" && state.selected.length) closePanel();
  if (event.key === "/" && !(event.target as Element).matches("input, textarea, select")) {
    event.preventDefault();
    byId("search")?.focus();
  }
}

async function poll(): Promise<void> {
  if (!document.hidden || !state.overview) await refresh();
  setTimeout(poll, POLL_MS);
}

addEventListener("redraw", draw);
addEventListener("hashchange", followAddress);
addEventListener("keydown", onKey);
addEventListener("visibilitychange", () => refresh());
applyTheme();
followAddress();
poll();
