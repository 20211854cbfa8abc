import { t } from "../language.ts";
import { readStatus } from "../organize/status.ts";
import type { Context } from "../store/context.ts";
import { commandName } from "../store/workspace.ts";
import type { Finding } from "./finding.ts";

const minuteOf = (time: number): string => `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;

/** A line for each store that names an organizer. */
export function checkOrganizer({ workspace, settings }: Context): Finding[] {
  return workspace.stores.filter((store) => settings.of(store).organizer !== "none").map((store): Finding => {
    const { organizedAt, failure } = readStatus(store, settings.of(store));
    const scope = store.scope === "personal" ? t("personal memory", "个人记忆") : t("this project", "本项目");
    const who = t(`${settings.of(store).organizer}, for ${scope}`, `${settings.of(store).organizer}（${scope}）`);
    if (!failure) {
      const state = organizedAt
        ? t(`last organized ${minuteOf(organizedAt)}`, `上次整理于 ${minuteOf(organizedAt)}`)
        : t("has not run yet", "尚未运行");
      return { level: "ok", topic: "organizer", message: `${who}: ${state}` };
    }
    const [retry, command] = [minuteOf(failure.retryAt), `${commandName(workspace)} organize`];
    const message = t(
      `${who}: ${failure.message}. The last good article stays. Next try after ${retry}, or now: ${command}`,
      `${who}: ${failure.message}。现有的文章保持不变。${retry} 之后会重试，也可立即运行：${command}`,
    );
    return { level: failure.count ? "warning" : "note", topic: "organizer", message };
  });
}
