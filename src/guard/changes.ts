// What a commit or a push would publish, as git's raw differences.
import { asInput, git, isNothing, linesOf, streamGit } from "./git.ts";

export interface Change {
  /** Empty for the index. */
  commit: string;
  /** The bytes of the path, as latin1. */
  path: string;
  mode: string;
  /** All zeros for a removal. */
  blob: string;
  /** What the first parent had. */
  before: string;
}

export type TakeChange = (change: Change) => void;

const RAW = ["--raw", "-z", "--no-abbrev", "--no-renames", "--ignore-submodules=none"];

/** Reads `git diff --raw -z` in pieces of any size. A merge's entry has one colon, mode and blob for each parent. */
export function rawDiffReader(take: TakeChange): (piece: string) => void {
  let [rest, commit, entry] = ["", "", ""];
  return (piece) => {
    const fields = (rest + piece).split("\0");
    rest = fields.pop()!;
    for (const field of fields) {
      if (entry) {
        const parents = entry.lastIndexOf(":") + 1;
        const parts = entry.split(" ");
        take({ commit, path: field, mode: parts[parents], before: parts[parents + 1], blob: parts[2 * parents + 1] });
        entry = "";
      } else if (field[0] === ":") entry = field;
      else commit = field;
    }
  };
}

function readDiff(args: string[], input: string, take: TakeChange): Promise<void> {
  const read = rawDiffReader(take);
  return streamGit([...args, ...RAW], input, (chunk) => read(chunk.toString("latin1")));
}

export const stagedChanges = (take: TakeChange): Promise<void> =>
  readDiff(["diff", "--cached", "--no-relative", "--no-color"], "", take);

/** Each line names a commit, and may name what to compare it with. Of a merge, only what no parent had counts. */
export async function changesIn(lines: string[], take: TakeChange): Promise<void> {
  if (lines.length) await readDiff(["diff-tree", "--stdin", "--root", "-r", "-c"], asInput(lines), take);
}

async function emptyTree(): Promise<string> {
  return (await git(["hash-object", "-t", "tree", "--stdin"])).trim();
}

/** Everything in the index, as if it were new. */
export async function trackedFiles(take: TakeChange): Promise<void> {
  await readDiff(["diff-index", "--cached", await emptyTree()], "", take);
}

export interface Push {
  /** A remote's name, or an address. */
  remote: string;
  updates: { ours: string; ourId: string; theirs: string; theirId: string }[];
}

/** `input` is what git gives to pre-push. Throws on a line of another shape. */
export function parsePush(remote: string, input: string): Push {
  const updates = linesOf(input).map((line) => {
    // The local side is what the user typed, and may hold spaces.
    const fields = line.split(" ");
    const [ourId, theirs, theirId] = fields.splice(-3);
    if (!fields.length || ![ourId, theirId].every((id) => /^([\da-f]{40}|[\da-f]{64})$/.test(id))) {
      throw new Error("pre-push was given a line that is not REF ID REF ID");
    }
    return { ours: fields.join(" "), ourId, theirs, theirId };
  });
  return { remote, updates: updates.filter(({ ourId }) => !isNothing(ourId)) };
}

/** Commits that the remote is known to have. What another remote has is no guide: that one may be private. */
export async function publishedTips({ remote, updates }: Push): Promise<string[]> {
  const prefix = `refs/remotes/${remote}/`;
  const listed = await git(["for-each-ref", "--format=%(refname) %(objectname)", "refs/remotes/"]);
  const tracking = new Map(
    linesOf(listed).filter((line) => line.startsWith(prefix))
      .map((line) => `refs/heads/${line.slice(prefix.length)}`.split(" ") as [string, string]),
  );
  // The remote lacks a branch that it had: its address may have changed, so nothing remembered of it holds.
  const outdated = updates.some(({ theirs, theirId }) => isNothing(theirId) && tracking.has(theirs));
  return [...updates.map(({ theirId }) => theirId), ...outdated ? [] : tracking.values()].filter((id) =>
    !isNothing(id)
  );
}

/** Each commit with its parents, oldest first. */
export async function commitsBetween(published: string[], tips: string[]): Promise<string[][]> {
  const range = asInput([...tips, ...published.map((id) => `^${id}`)]);
  const listed = await git(
    ["rev-list", "--ignore-missing", "--parents", "--topo-order", "--reverse", "--stdin"],
    range,
  );
  return linesOf(listed).map((line) => line.split(" "));
}

export async function pushedChanges(push: Push, take: TakeChange): Promise<void> {
  const tips = push.updates.map(({ ourId }) => ourId);
  const [commits, targets] = await Promise.all([
    publishedTips(push).then((published) => commitsBetween(published, tips)),
    git(["cat-file", "--batch-check"], asInput(tips.map((id) => `${id}^{}`))),
  ]);
  await changesIn(commits.map(([commit]) => commit), take);
  // A tag can name a tree or a blob, with no commit around it.
  for (const [i, [id, type]] of linesOf(targets).map((line) => line.split(" ")).entries()) {
    if (type === "tree") await readDiff(["diff-tree", "-r", await emptyTree(), id], "", take);
    else if (type !== "commit") take({ commit: "", path: push.updates[i].ours, mode: "100644", blob: id, before: "0" });
  }
}
