// The shell side of the guard. All of it lives in the git folder, where neither `git clean` nor a commit reaches it.
import { shellWord } from "../platform/paths.ts";
import { PRIVATE_FOLDERS } from "./paths.ts";
import { type GuardedProject, privatePathsOf } from "./projects.ts";
import { CLEAR, REFUSED } from "./verdict.ts";

export const GUARDED_HOOKS = ["pre-commit", "pre-push"];

function pathspecs(projects: GuardedProject[]): string {
  const spellings = privatePathsOf(projects).flatMap((path) => [path, path.normalize("NFC"), path.normalize("NFD")]);
  return [
    ...PRIVATE_FOLDERS.map((folder) => `:(top,icase,glob)**/${folder}/**`),
    ...[...new Set(spellings)].map((path) => `:(top,icase,literal)${path}`),
  ].map(shellWord).join(" ");
}

/** Asks each project's engine until one answers, as any of them checks all. If none does, it checks the paths itself. */
export const guardScript = (projects: GuardedProject[]): string =>
  `#!/bin/sh
# Dongwo's git guard, written by its setup. Arguments: the hook's name, the remote, and what pre-push read.
hook=$1 remote=$2 refs=$3

# Only the last word counts: an exit code cannot tell a refusal from a crash, or a pass from an emptied script.
obey() {
  case $1 in
    *${CLEAR}) exit 0 ;;
    *${REFUSED}) printf '%s' "\${1%${REFUSED}}" >&2; exit 1 ;;
  esac
}
${
    projects.map(({ launch }) =>
      `obey "$(printf '%s\\n' "$refs" | { ${launch} guard --from-hook -- "$hook" "$remote"; } 2>/dev/null)"`
    ).join("\n")
  }

unset GIT_LITERAL_PATHSPECS GIT_GLOB_PATHSPECS GIT_NOGLOB_PATHSPECS GIT_ICASE_PATHSPECS
export GIT_NO_REPLACE_OBJECTS=1
set -- --name-only --no-renames --diff-filter=d -- ${pathspecs(projects)}
fail() {
  echo "Dongwo (懂我) refused: git could not list the files." >&2
  exit 1
}
if [ "$hook" = pre-push ]; then
  tips=$(printf '%s\\n' "$refs" | while read -r line; do
    theirs=\${line##* } line=\${line% *}
    line=\${line% *}
    [ -z "$theirs" ] || printf '%s\\n^%s\\n' "\${line##* }" "$theirs"
  done)
  commits=$(printf '%s\\n' "$tips" | git rev-list --ignore-missing --stdin --not --remotes="$remote") || fail
  found=$(printf '%s\\n' "$commits" | git -c core.quotePath=false diff-tree --stdin --no-commit-id --root -r -c "$@") ||
    fail
  mend="run Dongwo's setup again, then push: it will name the command that takes them out of the commits"
else
  found=$(git -c core.quotePath=false diff --cached --no-relative "$@") || fail
  shift 4
  mend="git rm -r -q -f --cached --ignore-unmatch --"
  for spec; do mend="$mend '$(printf '%s' "$spec" | sed "s/'/'\\\\\\\\''/g")'"; done
fi
if [ -z "$found" ]; then
  echo "Dongwo (懂我) could not run, so only its private paths were checked. Run its setup again." >&2
  exit 0
fi
printf 'Dongwo (懂我) refused: these files are private.\\n%s\\nTo mend it:\\n  %s\\n' "$found" "$mend" >&2
exit 1
`;

const [OPEN, CLOSE] = ["# >>> dongwo guard", "# <<< dongwo guard"];
export const GUARD_LINES = new RegExp(`^${OPEN}\\n[^]*?^${CLOSE}\\n`, "m");

/** For the top of a hook. `folder` leads from the hook's folder to the guard's. The rest of the hook keeps its stdin. */
export function guardLines(hook: string, folder: string): string {
  const script = `"\${0%/*}/${folder}/guard.sh"`;
  // Sourced in a subshell, since the refs of a large push are too long to be a program's argument.
  const call = (args: string): string =>
    `[ ! -f ${script} ] || (set +eu; set -- ${hook} ${args}; . ${script}) || exit 1`;
  const lines = hook === "pre-commit" ? [call('"" ""')] : [
    "dongwo_refs=$(cat)",
    call('"$1" "$dongwo_refs"'),
    '[ -z "$dongwo_refs" ] || exec <<DONGWO\n$dongwo_refs\nDONGWO',
  ];
  return `${[OPEN, ...lines, CLOSE].join("\n")}\n`;
}

/** Stands in front of a hook, and looks it up on each run, as husky and others set their folder again and again. */
export const forwardingHook = (hook: string): string =>
  `#!/bin/sh
# Written by Dongwo's setup. Runs the hook that git would have run without it.
${GUARDED_HOOKS.includes(hook) ? guardLines(hook, "..") : ""}folder=\${0%/*}/../../../hooks
while IFS= read -r path <&3; do
  case $path in "" | */dongwo/guard/hooks) ;; *) folder=$path ;; esac
done 3<<DONGWO
$(git config --path --get-all core.hooksPath)
DONGWO
[ ! -f "$folder/${hook}" ] || [ ! -x "$folder/${hook}" ] || exec "$folder/${hook}" "$@"
`;
