// Mnemon, and song-memory 2: `runtime/memories.json`.
import { createHash } from "node:crypto";
import { t } from "../language.ts";
import type { ScopedLine } from "../operations/routing.ts";
import { hash } from "../platform/hash.ts";
import { isObject } from "../platform/json.ts";
import { homeFolder, resolvePath } from "../platform/paths.ts";
import { runtime } from "../platform/runtime.ts";
import { extract } from "../understand/extract.ts";
import { contentsOf } from "./entries.ts";
import { cannotImport, type Importer, instantOf } from "./importer.ts";
import { findFile, readDocument, type Row } from "./source-files.ts";

const NAMES = [
  "memories.json",
  "runtime/memories.json",
  ".mnemon/runtime/memories.json",
  "payload/runtime/memories.json",
];

function usualPlaces(root: string): string[] {
  const [named, global] = [runtime.env("MNEMON_DATA_DIR"), `${homeFolder()}/.mnemon`];
  if (named) return [resolvePath(named)];
  return [`${root}/.mnemon`, `${global}/workspaces/${createHash("sha256").update(root).digest("hex")}`, global];
}

function entriesIn(path: string): unknown[] {
  const text = readDocument(path);
  let document: Row | null;
  try {
    document = JSON.parse(text);
  } catch {
    throw cannotImport(path, t("file is not valid JSON", "文件不是有效的 JSON"));
  }
  if (!Array.isArray(document?.entries)) {
    throw cannotImport(path, t('it has no "entries" list', '其中没有 "entries" 列表'));
  }
  if (document.version !== 1) throw cannotImport(path, t('its "version" is not 1', '其 "version" 不是 1'));
  return document.entries;
}

/** By Mnemon's own rules, which would refuse the whole file. */
const isSound = (entry: Row): boolean =>
  [entry.content, entry.created_at, entry.updated_at].every((value) => typeof value === "string") &&
  entry.content.trim() !== "" && !entry.content.includes("§") &&
  ["critical", "normal", "low"].includes(entry.importance) &&
  (entry.target === "memory" || entry.target === "user" && entry.branches === undefined);

/** Mnemon reads a malformed list as no limit. */
function branchesOf({ branches }: Row): string[] | undefined {
  const valid = Array.isArray(branches) && branches.length > 0 && branches.length <= 16 &&
    branches.every((name) => typeof name === "string" && /^[\w./-]{1,128}$/.test(name));
  return valid ? [...new Set<string>(branches)].sort() : undefined;
}

/** An entry names no author. One about the project is taken as an agent's report, unless it reads as a standing rule. */
function lineOf(content: string, { target, importance }: Row): ScopedLine {
  const isUsers = target === "user" || extract(content).some(({ verdict }) => verdict === "stated");
  const scope = target === "user" ? "personal" : "project";
  return { content, verdict: isUsers ? "stated" : "fact", target, importance, scope };
}

/** Only a date is kept: other text could be anything, even a secret. */
const timeOf = (text: string): string => Number.isNaN(instantOf(text)) || text.length > 35 ? "unknown" : text;

export const importMnemon: Importer = ({ path, workspace, findings, onProgress }) => {
  const file = findFile(path ? [path] : usualPlaces(workspace.project.root), NAMES);
  findings.paths.push(file);
  for (const [index, entry] of (entriesIn(file) as Row[]).entries()) {
    if (!isObject(entry as unknown) || !isSound(entry)) {
      findings.damaged++;
      findings.firstDamage ??= t(`entry ${index + 1}`, `第 ${index + 1} 条`);
      continue;
    }
    findings.read++;
    onProgress();
    const lines = contentsOf(entry.content, findings).map((content) => lineOf(content, entry));
    const branches = branchesOf(entry);
    // An event has one time, so an entry that was updated is stated twice.
    for (const time of new Set([entry.created_at, entry.updated_at].map(timeOf))) {
      findings.items.push({
        key: hash(JSON.stringify([time, lines, branches])),
        session: "mnemon",
        time,
        lines,
        branches,
      });
    }
  }
};
