// The memory as a document.
import type { Overview, PassageView } from "../api.ts";
import { button, heading, note, onBranches, selectable } from "./controls.ts";
import { byId, type Child, h } from "./dom.ts";
import { addButton } from "./editor.ts";
import { filter, go } from "./navigation.ts";
import { write } from "./requests.ts";
import { overview, redraw, state } from "./state.ts";
import { languageOf, number, recordCount, t, when } from "./words.ts";

const PASSAGES_PER_PARAGRAPH = 3;
const FIRST_SHOWN = 60;
const MORE_SHOWN = 300;

const idOf = ({ ids }: PassageView): string => `passage-${ids[0]}`;

function passage(view: PassageView): Child {
  const { text, ids, critical, branches, overruled } = view;
  return [
    selectable(idOf(view), ids, text, { class: overruled ? "overruled" : critical && "critical" }),
    [branches && onBranches(branches), overruled && t("Overruled here", "在此处被覆盖")]
      .map((remark) => remark && h("small.remark", {}, remark)),
    // A Chinese full stop brings its own space.
    !text.endsWith("。") && " ",
  ];
}

/** A few sentences each, and never two languages in one. */
function paragraphs(passages: PassageView[]): Child {
  return [...Map.groupBy(passages, ({ text }) => languageOf(text))].map(([lang, same]) =>
    [...Map.groupBy(same, (_, i) => Math.floor(i / PASSAGES_PER_PARAGRAPH))]
      .map(([i, group]) => h("p", { lang, key: lang + i }, group.map(passage)))
  );
}

function section({ title, passages }: Overview["sections"][number], i: number): Child {
  const shown = state.unfolded.get(title) ?? FIRST_SHOWN;
  const rest = number(passages.length - shown);
  const unfold = (): void => {
    state.unfolded.set(title, shown + MORE_SHOWN);
    redraw();
    byId(idOf(passages[shown]))?.focus();
  };
  return h(
    "section",
    { key: title },
    h("h2", { id: `section-${i}`, key: "title", tabindex: -1 }, title),
    paragraphs(passages.slice(0, shown)),
    passages.length > shown && button(t(`Show more (${rest} left)`, `显示更多（还有 ${rest} 条）`), unfold),
  );
}

function contents({ sections }: Overview): Child {
  const jump = (i: number): void => {
    byId(`section-${i}`)!.scrollIntoView();
    byId(`section-${i}`)!.focus();
  };
  return sections.length > 2 && h(
    "nav.contents",
    { "aria-label": t("Contents", "目录") },
    sections.map(({ title }, i) => button(title, () => jump(i))),
  );
}

function empty({ agents, command }: Overview): Child {
  return h(
    "section.empty",
    {},
    h("h2", {}, t("Nothing is remembered yet", "还没有记住任何内容")),
    h(
      "p",
      {},
      t(
        "Tell any coding agent how you like things done. It appears here at once, and every agent knows it from then on.",
        "对任何一个编程智能体说出你的习惯，它会立刻出现在这里，此后每个智能体都会知道。",
      ),
    ),
    h("blockquote", {}, t("From now on, always use pnpm.", "以后默认使用中文回答。")),
    h("blockquote", {}, t("Never push without asking.", "以后不要直接推送，先问我。")),
    !agents.some(({ fired }) => fired) && note(
      t(
        "No agent's hook has run here yet. To check the setup, run ",
        "还没有智能体的钩子在这里运行过。检查安装请运行 ",
      ),
      h("code", {}, `${command} doctor`),
    ),
  );
}

function organizer({ organizing, sections }: Overview): Child {
  const running = organizing?.phase === "running";
  return [
    sections.length > 0 &&
    button(t("Organize now", "立即整理"), () => write("organize", {}), { "aria-disabled": running }),
    h(
      "p.organizing",
      { role: "status", class: organizing?.phase },
      running && h("progress", { "aria-label": t("Organizing", "正在整理") }),
      organizing?.message,
    ),
  ];
}

export function articleView(): Child {
  const all = overview();
  const { project, sections, updated, counts: { kept, archived, review } } = all;
  const link = { class: "link" };
  return [
    heading(
      t("What your agents know", "智能体记得的事"),
      project,
      updated && [` · ${recordCount(kept)} · `, t("updated ", ""), when(updated), t("", "更新")],
    ),
    h("div.actions", {}, addButton(), organizer(all)),
    contents(all),
    h("article", {}, sections.length ? sections.map(section) : empty(all)),
    h(
      "footer",
      {},
      kept > 0 &&
        note(t("Select a sentence to see where it came from, or to change it.", "点选一句话，可查看来源或修改。")),
      review > 0 &&
        button(t(`${recordCount(review)} to review`, `${recordCount(review)}待审阅`), () => go("review"), link),
      archived > 0 && button(
        t(`${number(archived)} more archived, sent when relevant`, `另有 ${number(archived)} 条已归档，相关时才会发送`),
        () => filter({ status: "archived" }),
        link,
      ),
    ),
  ];
}
