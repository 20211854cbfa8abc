import { button } from "./controls.ts";
import { type Child, h } from "./dom.ts";
import { filter } from "./navigation.ts";
import { write } from "./requests.ts";
import { overview, state, type View, VIEWS } from "./state.ts";
import { isChinese, number, t } from "./words.ts";

const LONGEST_QUERY = 200;

export const viewTitles = (): Record<View, string> => ({
  memory: t("Memory", "记忆"),
  review: t("Review", "审阅"),
  records: t("Records", "记录"),
  agents: t("What agents see", "智能体所见"),
  settings: t("Settings", "设置"),
});

/** Without a choice, the system's theme applies. */
export const applyTheme = (): void => void (document.documentElement.style.colorScheme = localStorage.theme ?? "");

function switchTheme(): void {
  const isDark = localStorage.theme
    ? localStorage.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.theme = isDark ? "light" : "dark";
  applyTheme();
}

export function header(): Child {
  const { review } = overview().counts;
  const tab = (view: View): Child =>
    h(
      "a",
      { href: `#${view}`, "aria-current": view === state.view && "page" },
      viewTitles()[view],
      view === "review" && review > 0 && [" ", h("span.count", {}, number(review))],
    );
  const [search, theme] = [t("Search", "搜索"), t("Light or dark", "切换浅色或深色")];
  return h(
    "header",
    {},
    h("div.brand", {}, h("span", { lang: "zh-CN", "aria-hidden": true }, "懂"), t("Dongwo", "懂我")),
    h("nav", { "aria-label": t("Views", "视图") }, VIEWS.map(tab)),
    h("input", {
      id: "search",
      type: "search",
      value: state.filters.q,
      maxlength: LONGEST_QUERY,
      autocomplete: "off",
      placeholder: search,
      "aria-label": search,
      "aria-keyshortcuts": "/",
      oninput: ({ target }) => filter({ q: target.value }),
    }),
    button(t("中文", "English"), () => write("configure", { key: "language", value: t("zh", "en") }), {
      class: "plain",
      lang: isChinese() ? "en" : "zh-CN",
    }),
    button("", switchTheme, { class: "plain theme", title: theme, "aria-label": theme }),
  );
}
