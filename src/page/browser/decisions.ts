// What the user can decide about a record with one click, or one click and a question.
import type { Listed } from "../api.ts";
import { ask, button, checkbox, note, stored } from "./controls.ts";
import { type Child, h } from "./dom.ts";
import { closePanel } from "./navigation.ts";
import { say, write } from "./requests.ts";
import { state } from "./state.ts";
import { t } from "./words.ts";

function leavePanel(id: string): void {
  state.drafts.delete(id);
  if (!state.selected.includes(id)) return;
  state.selected = state.selected.filter((each) => each !== id);
  if (!state.selected.length) closePanel();
}

export const profileNote = (place: string): Child =>
  note(t("This comes from your profile. Change it at ", "这一条来自个人档案，请在这里修改："), h("code", {}, place));

export function confirmRecord({ id, revision }: Listed): Promise<void> {
  return write("confirm", { id, revision }, ({ record }) => {
    if (record.status !== "forgotten") return say(record.explanation ?? t("Confirmed", "已确认"));
    leavePanel(id);
    say(t("Forgotten", "已忘记"));
  });
}

/** Confirm and dismiss, for a record in review. `then` runs once the page shows the result. */
export function verdicts(record: Listed, then?: () => void): Child {
  const { id, revision, status, reason } = record;
  const dismiss = (): Promise<void> =>
    write("forget", { id, revision }, () => (leavePanel(id), say(t("Dismissed", "已丢弃"))));
  // Here it is the agent's request that is confirmed, and "Confirm" would read as "keep".
  const [yes, no] = reason === "agent-forget"
    ? [t("Forget it", "忘记它"), t("Keep it", "保留")]
    : [t("Confirm", "确认"), t("Dismiss", "丢弃")];
  const confirmable = status !== "blocked" && !reason?.startsWith("profile-");
  return [
    confirmable && button(yes, () => confirmRecord(record).then(then), { class: "positive" }),
    button(no, () => dismiss().then(then)),
  ];
}

export function askToForget({ id, revision, content }: Listed): void {
  let erase = false;
  ask(
    t("Forget this?", "忘记这一条？"),
    () => [
      stored("blockquote", content),
      note(t("Agents stop receiving it, unless you say it again.", "智能体将不再收到它，除非你再说一次。")),
      checkbox(
        t("Also erase its text and evidence from disk", "同时从磁盘抹除它的文字和依据"),
        erase,
        (checked) => erase = checked,
      ),
    ],
    t("Forget", "忘记"),
    () =>
      write(erase ? "purge" : "forget", { id, revision }, () => {
        leavePanel(id);
        say(erase ? t("Erased", "已抹除") : t("Forgotten", "已忘记"));
      }),
  );
}
