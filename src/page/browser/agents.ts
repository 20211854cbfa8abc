// What agents see: the snapshot, how much room is left, and whose hooks run.
import type { Overview } from "../api.ts";
import { heading, note } from "./controls.ts";
import { type Child, h } from "./dom.ts";
import { overview } from "./state.ts";
import { number, scopes, t, targets, when } from "./words.ts";

function bar(label: string, used: number, most: number, unit: string): Child {
  return h(
    "label.bar",
    {},
    h("span", {}, label),
    h("span.note", {}, `${number(used)} / ${number(most)} ${unit}`),
    h("meter", { max: most, value: used, "aria-label": label }),
  );
}

function hooks({ agents, command }: Overview): Child {
  const line = (label: string, time: Child): Child => h("div", { key: label }, h("dt", {}, label), h("dd", {}, time));
  const silent = agents.filter(({ fired }) => !fired).map(({ label }) => label);
  return [
    h(
      "dl.hooks",
      {},
      agents.map(({ label, fired }) => fired ? line(label, when(fired)) : undefined),
      silent.length > 0 && line(silent.join(t(", ", "、")), t("never", "从未")),
    ),
    silent.length > 0 && note(
      t("If an agent that you use has never run it, see ", "如果你在用的智能体从未运行过，请查看 "),
      h("code", {}, `${command} doctor`),
    ),
  ];
}

export function agentsView(): Child {
  const all = overview();
  const { snapshot, settings, capacity, branch } = all;
  return [
    heading(
      t("What agents see", "智能体看到的内容"),
      t("The exact text that a new conversation starts with", "每段新对话开始时收到的原文"),
      branch && t(`, on ${branch}`, `（分支 ${branch}）`),
      t(".", "。"),
    ),
    bar(t("Budget", "预算"), snapshot.length, settings.budget, t("characters", "字符")),
    snapshot
      ? h("pre", { tabindex: 0, role: "group", "aria-label": t("Snapshot", "快照") }, snapshot)
      : h("p.none", {}, t("There is nothing to send yet.", "还没有可发送的内容。")),
    h("h2", {}, t("Capacity", "容量")),
    note(
      t("What does not fit is archived, and still sent when it is relevant.", "放不下的记录会归档，相关时仍会发送。"),
    ),
    capacity.map(({ scope, target, used, most }) =>
      bar(targets()[target] + (all.scopes[1] ? ` · ${scopes()[scope]}` : ""), used, most, t("bytes", "字节"))
    ),
    h("h2", {}, t("When each hook last ran", "钩子上次运行的时间")),
    hooks(all),
  ];
}
