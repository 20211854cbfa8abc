// Makes commits again without some of their changes, through one `git fast-import`. It touches no ref and no file.
import { type Change, changesIn } from "./changes.ts";
import { git, isNothing, linesOf, readObjects } from "./git.ts";

const WORK_REF = "refs/dongwo/mend";

export const changeKey = ({ blob, path }: Pick<Change, "blob" | "path">): string => `${blob} ${path}`;

const quoted = (path: string): string =>
  `"${path.replace(/["\\\n]/g, (character) => character === "\n" ? "\\n" : `\\${character}`)}"`;

/** A signature cannot hold for the new commit, so only these headers are kept. */
function identityAndMessage(commit: string): string {
  const end = commit.indexOf("\n\n");
  const [headers, message] = end < 0 ? [commit, ""] : [commit.slice(0, end), commit.slice(end + 2)];
  const kept = headers.split("\n").filter((line) => /^(author|committer|encoding) /.test(line));
  return `${kept.join("\n")}\ndata ${message.length}\n${message}\n`;
}

/**
 * `commits` lists each with its parents, oldest first. Where a change is `unwanted`, its file stays as the first parent
 * had it. Returns the new id of each commit that had to change.
 */
export async function rewriteCommits(commits: string[][], unwanted: Change[]): Promise<Map<string, string>> {
  const [keys, holders] = [new Set(unwanted.map(changeKey)), new Set(unwanted.map(({ commit }) => commit))];
  const marks = new Map<string, string>();
  for (const [commit, ...parents] of commits) {
    if (holders.has(commit) || parents.some((parent) => marks.has(parent))) marks.set(commit, `:${marks.size + 1}`);
  }
  const affected = commits.filter(([commit]) => marks.has(commit));
  const steps = new Map(affected.map(([commit]) => [commit, { text: "", removals: "", writes: "" }]));
  await readObjects(
    [...steps.keys()],
    (id, bytes) => steps.get(id)!.text = identityAndMessage(bytes.toString("latin1")),
  );
  await changesIn(affected.map((ids) => ids.slice(0, 2).join(" ")), (change) => {
    const step = steps.get(change.commit)!;
    if (isNothing(change.blob)) step.removals += `D ${quoted(change.path)}\n`;
    else if (!keys.has(changeKey(change))) step.writes += `M ${change.mode} ${change.blob} ${quoted(change.path)}\n`;
  });
  const script = affected.map(([commit, ...parents]) => {
    const [mark, { text, removals, writes }] = [marks.get(commit), steps.get(commit)!];
    const ancestry = parents.map((parent, i) => `${i ? "merge" : "from"} ${marks.get(parent) ?? parent}\n`).join("");
    return `reset ${WORK_REF}\ncommit ${WORK_REF}\nmark ${mark}\n${text}${ancestry}${removals}${writes}\nget-mark ${mark}\n`;
  });
  // The last reset leaves the work ref empty, so it is never written.
  const made = await git(
    ["fast-import", "--quiet", "--date-format=raw-permissive"],
    `${script.join("")}reset ${WORK_REF}\n`,
  );
  return new Map(linesOf(made).map((id, i) => [affected[i][0], id]));
}

/** The same annotated tag, unsigned, on another commit. */
export async function retag(tag: string, commit: string): Promise<string> {
  const text = (await git(["cat-file", "tag", tag]))
    .replace(/^object \w+\ntype \w+/, `object ${commit}\ntype commit`)
    .replace(/^-----BEGIN (PGP|SSH) SIGNATURE-----\n[^]*/m, "");
  return (await git(["hash-object", "-t", "tag", "-w", "--stdin"], text)).trim();
}
