import type { Reads } from "../api.ts";
import { ask, button, checkbox, heading, note } from "./controls.ts";
import { type Child, h } from "./dom.ts";
import { read, say, sayFailure, write } from "./requests.ts";
import { overview, state } from "./state.ts";
import { number, recordCount, t } from "./words.ts";

type Switch = "capture" | "capture_replies" | "inject";

function toggle(key: Switch, label: string, help: string): Child {
  const change = (value: boolean): void => {
    // Shown at once, and put back if the write fails.
    overview().settings[key] = value;
    write("configure", { key, value }, undefined, (failure) => {
      overview().settings[key] = !value;
      sayFailure(failure);
    });
  };
  return checkbox([h("b", {}, label), h("small", {}, help)], overview().settings[key], change, "switch");
}

function askToClear(clearings: Reads["clearing"]): void {
  if (!clearings.length) return say(t("There is nothing to erase.", "没有可抹除的内容。"));
  const chosen = new Set(clearings.filter(({ scope }) => scope === "project").map(({ scope }) => scope));
  const store = ({ scope, records, events, folder }: Reads["clearing"][number]): Child =>
    checkbox(
      [
        h(
          "b",
          {},
          scope === "project"
            ? t("This project's memory", "本项目的记忆")
            : t("Your personal memory, in all projects", "所有项目共用的个人记忆"),
        ),
        h(
          "small",
          {},
          recordCount(records),
          t(
            ` and ${number(events)} evidence file${events === 1 ? "" : "s"} in `,
            `和 ${number(events)} 个依据文件，位于 `,
          ),
          h("code", {}, folder),
        ),
      ],
      chosen.has(scope),
      (checked) => checked ? chosen.add(scope) : chosen.delete(scope),
    );
  ask(
    t("Erase what was learned?", "抹除学到的内容？"),
    () => [
      clearings.map(store),
      note(t("This cannot be undone. Your profile and settings stay.", "此操作无法撤销。个人档案和设置会保留。")),
    ],
    t("Erase", "抹除"),
    () =>
      write("clear", { scope: chosen.size > 1 ? "all" : [...chosen][0] }, () => {
        state.drafts.clear();
        say(t("Erased", "已抹除"));
      }),
    () => chosen.size > 0,
  );
}

export function settingsView(): Child {
  const { project, command, organizers } = overview();
  return [
    heading(t("Settings", "设置"), t(`For every agent in ${project}.`, `对 ${project} 中的所有智能体生效。`)),
    toggle(
      "capture",
      t("Capture", "捕获"),
      t("Learn lasting preferences from what you type.", "从你输入的内容中学习长期偏好。"),
    ),
    toggle(
      "capture_replies",
      t("Facts from replies", "回复中的事实"),
      t("While capturing, also keep settled facts that agents report.", "捕获开启时，也记下智能体报告的确定事实。"),
    ),
    toggle("inject", t("Injection", "注入"), t("Give the memory to agents.", "把记忆提供给智能体。")),
    h("h2", {}, t("Organizer", "整理模型")),
    note(
      !organizers.length
        ? [
          t(
            "None, so nothing leaves this machine. To let a model merge records into prose, run ",
            "未设置，因此任何内容都不会离开本机。若要让模型把记录整理成文章，请运行 ",
          ),
          h("code", {}, `${command} config organizer claude`),
        ]
        : [t("Organizing sends your records to ", "整理时，记录会发送给 "), h("code", {}, organizers.join(", "))],
    ),
    h("h2", {}, t("Start over", "重新开始")),
    note(t("Erase the learned records and their evidence from disk.", "从磁盘抹除学到的记录及其依据。")),
    h(
      "div.actions",
      {},
      button(t("Clear memory…", "清空记忆…"), () => read("clearing").then(askToClear, sayFailure), { class: "danger" }),
    ),
  ];
}
