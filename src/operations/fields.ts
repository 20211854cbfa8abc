// Checks what users and agents give for a record.
import type { Context } from "../store/context.ts";
import { t } from "../language.ts";
import { oneLine, shorten } from "../platform/text.ts";
import { Refusal } from "../refusal.ts";
import { handsOverSecret, redact } from "../safety/redact.ts";
import type { Importance, Scope, Target } from "../understand/types.ts";

export const MOST_CHARACTERS = 2000;
const MOST_BRANCHES = 16;

/** Who makes a change. `agent` names the client, or the interface when the user acts. */
export interface Actor {
  agent: string;
  isAgent: boolean;
}

/** As given by a flag, a tool call or a request, so nothing about it is trusted. */
export type RawFields = Partial<Record<"content" | "target" | "importance" | "scope" | "branches", unknown>>;

export interface Fields {
  content?: string;
  target?: Target;
  importance?: Importance;
  scope?: Scope;
  /** An empty list lifts the limit. */
  branches?: string[];
}

function oneOf<T extends string>(name: string, value: unknown, options: T[]): T | undefined {
  if (value === undefined || value === null || options.includes(value as T)) return value as T ?? undefined;
  const given = JSON.stringify(shorten(String(value), 40));
  throw new Refusal(
    t(
      `The ${name} must be ${options.join(" or ")}, not ${given}`,
      `${name} 应为 ${options.join(" 或 ")}，而不是 ${given}`,
    ),
  );
}

function checkContent(content: unknown): string {
  if (typeof content !== "string" || !content.trim()) throw new Refusal(t("The text is empty", "内容为空"));
  const line = content.length > MOST_CHARACTERS * 10 ? content : oneLine(redact(content));
  if (line.length > MOST_CHARACTERS) {
    throw new Refusal(
      t(`The text is over the limit of ${MOST_CHARACTERS} characters`, `内容超过 ${MOST_CHARACTERS} 字符的上限`),
    );
  }
  if (handsOverSecret(line)) {
    throw new Refusal(
      t("That is a secret, and secrets are never stored", "这是机密信息，懂我从不保存机密"),
      "forbidden",
    );
  }
  return line.toWellFormed();
}

const isBranchName = (name: unknown): boolean => typeof name === "string" && /^[^\s\p{Cc}~^:?*[\\]{1,255}$/u.test(name);

function checkBranches(branches: unknown): string[] {
  if (Array.isArray(branches) && branches.length <= MOST_BRANCHES && branches.every(isBranchName)) {
    return [...new Set<string>(branches)].sort();
  }
  throw new Refusal(t(
    `Branches must be a list of at most ${MOST_BRANCHES} exact names, with no spaces or patterns`,
    `分支应为最多 ${MOST_BRANCHES} 个完整名称，不能含空格或通配符`,
  ));
}

export function checkFields({ content, target, importance, scope, branches }: RawFields): Fields {
  return {
    content: content === undefined ? undefined : checkContent(content),
    target: oneOf<Target>("target", target, ["user", "memory"]),
    importance: oneOf<Importance>("importance", importance, ["critical", "normal", "low"]),
    scope: oneOf<Scope>("scope", scope, ["personal", "project"]),
    branches: branches === undefined || branches === null ? undefined : checkBranches(branches),
  };
}

/** Refuses fields that cannot stand together. */
export function checkTogether({ target, scope, branches }: Fields, hasPersonalStore: boolean): void {
  if (branches?.length && (target === "user" || scope === "personal")) {
    throw new Refusal(
      t(
        'Only a project record with the target "memory" can be limited to branches',
        '只有 target 为 "memory" 的项目记录才能限定分支',
      ),
    );
  }
  if (scope === "personal" && !hasPersonalStore) {
    throw new Refusal(
      t("There is no personal store yet: run setup with --global", "还没有个人记忆库：请用 --global 运行 setup"),
    );
  }
}

export function onlyForUser({ isAgent }: Actor, what: string): void {
  if (!isAgent) return;
  throw new Refusal(
    t(
      `An agent cannot run "${what}": the user must run it in their own terminal`,
      `智能体不能执行 ${what}：请用户在自己的终端里运行`,
    ),
    "forbidden",
  );
}

/** Switching capture off stops agents from saving, by any route. */
export function requireCapture({ settings: { values, problems } }: Context, { isAgent }: Actor): void {
  if (!isAgent || values.capture && !problems.length) return;
  throw new Refusal(problems[0] ?? t("The user has switched capture off", "用户已关闭记录功能"), "forbidden");
}

export const forgottenRefusal = (): Refusal =>
  new Refusal(
    t(
      "The user has had this forgotten, so only the user can bring it back",
      "用户已要求忘记这一条，只有用户本人才能恢复",
    ),
    "forbidden",
  );
