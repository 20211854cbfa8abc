// A plan as the user previews it.
import { t } from "../language.ts";
import { blockReason } from "../safety/gate.ts";
import type { Line } from "../store/event.ts";
import type { Batch } from "./batch.ts";
import type { Plan } from "./plan.ts";

export interface Report {
  source: string;
  paths: string[];
  read: number;
  /** How many different statements are new. */
  added: number;
  /** Each store's statements, newest first. */
  stores: { scope: string; root: string; folder: string; events: number; statements: Line[] }[];
  skipped: Plan["skipped"] & { damaged: number; unfit: number };
  firstDamage?: string;
  problems: string[];
}

function storeReport({ opened: { store }, drafts }: Batch): Report["stores"][number] {
  const byContent = new Map(drafts.flatMap(({ lines }) => lines).reverse().map((line) => [line.content, line]));
  const { scope, root, memory } = store;
  return { scope, root, folder: memory, events: drafts.length, statements: [...byContent.values()] };
}

export function reportOf({ source, findings, batches, skipped }: Plan): Report {
  const { paths, read, damaged, firstDamage, unfit, problems } = findings;
  const stores = batches.map(storeReport);
  const added = stores.reduce((sum, { statements }) => sum + statements.length, 0);
  return { source, paths, read, added, stores, skipped: { ...skipped, damaged, unfit }, firstDamage, problems };
}

/** What will become of a statement, unless a later one replaces it. */
export function fateOf({ verdict, content }: Line): string {
  if (verdict === "withdrawal") return t("withdraws", "撤回");
  if (verdict === "grant" || blockReason(content)) return t("blocked", "已拦截");
  if (verdict === "fact") return t("reported", "报告");
  return verdict === "stated" ? t("preference", "偏好") : t("pending", "待定");
}

/** A line for each kind of thing that was left out. */
export function skippedLines({ skipped, firstDamage }: Report): string[] {
  const causes: Record<keyof Report["skipped"], string> = {
    known: t("already in memory", "已在记忆中"),
    forgotten: t("that you had forgotten", "已被你忘记"),
    damaged: t(`damaged, the first at ${firstDamage}`, `已损坏，第一处在 ${firstDamage}`),
    unfit: t("holding a secret, or too long", "含有机密或过长"),
    "not-set-up": t(
      "from other projects. To get them, run setup there or with --global, and import again",
      "来自其他项目。如需导入，请在那里或用 --global 运行 setup 后再次导入",
    ),
    unknown: t("whose project is not known", "无法确定所属项目"),
    closed: t(
      "from projects with capture off, broken settings or a newer store",
      "来自已关闭记录、设置有误或记忆格式更新的项目",
    ),
  };
  return (Object.keys(causes) as (keyof typeof causes)[]).filter((cause) => skipped[cause])
    .map((cause) =>
      t(`Skipped ${skipped[cause]} ${causes[cause]}.`, `已跳过 ${skipped[cause]} 条：${causes[cause]}。`)
    );
}
