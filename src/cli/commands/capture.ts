import { outcomeNotice } from "../../hook/notice.ts";
import { agentName, safeId } from "../../hosts/turn.ts";
import { t } from "../../language.ts";
import { learn } from "../../operations/learn.ts";
import { viewOfRecord } from "../../operations/records.ts";
import type { ScopedLine } from "../../operations/routing.ts";
import { print } from "../../platform/output.ts";
import { Refusal } from "../../refusal.ts";
import { commandName } from "../../store/workspace.ts";
import { extract } from "../../understand/extract.ts";
import type { Run } from "../command.ts";
import { printable, printJson } from "../terminal.ts";

/** From an agent's shell the words are the agent's, so they are a report and withdraw nothing. */
const asReport = (line: ScopedLine): ScopedLine[] =>
  line.verdict === "stated" ? [{ ...line, verdict: "fact", scope: "project" }] : [];

export const capture: Run = async ({ context, actor, args, flags }) => {
  const { values, problems } = context.settings;
  const [text, self] = [args.join(" "), commandName(context.workspace)];
  if (!text.trim()) throw new Refusal(t("The text is empty", "内容为空"));
  if (problems.length) throw new Refusal(problems[0]);
  if (!values.capture) {
    throw new Refusal(
      t(
        `Capture is off. To switch it on: ${self} config capture true`,
        `记录功能已关闭。开启：${self} config capture true`,
      ),
    );
  }
  const lines = actor.isAgent ? extract(text).flatMap(asReport) : extract(text);
  const origin = {
    agent: agentName(flags.agent ?? actor.agent),
    session: safeId(String(flags["session-id"] ?? "")),
    turn: "",
  };
  const outcomes = lines.length ? await learn(context, origin, lines) : [];
  if (flags.json) {
    return printJson(outcomes.map((outcome) => viewOfRecord({ ...outcome, status: outcome.record.status })));
  }
  const quiet = outcomes.some(({ record }) => record.status === "pending")
    ? t(
      `Not sure that it is meant to last, so it waits in: ${self} review`,
      `不确定是否长期有效，已放入待审阅：${self} review`,
    )
    : lines.some(({ verdict }) => verdict !== "withdrawal")
    ? t("Already known.", "已经记得了。")
    : t(
      `Nothing lasting to learn. To keep it anyway: ${self} remember TEXT`,
      `没有需要长期记住的内容。如仍要保存：${self} remember TEXT`,
    );
  print(printable(outcomeNotice(outcomes, self)) || quiet);
};
