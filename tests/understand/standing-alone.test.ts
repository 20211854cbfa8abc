import { test } from "node:test";
import { check } from "./found.ts";

const whole = (...prompts) => check("stated", prompts.map((prompt) => [prompt, prompt]));

test("extract() keeps a clause with no beginning of its own with the one before", () => {
  whole(
    "Always follow the lint rules, including no trailing spaces",
    "Timestamps are UTC, never local, in any code you write me",
    "Guard clauses over nesting, for all the Go I write",
    "以后你让我敲 git 命令，都先解释一下它会干什么",
  );
});

test("extract() does not part two verbs or two times from their object", () => {
  whole("Always format and lint the files you touch", "Always benchmark before and after each optimisation");
});

test("extract() keeps what a pronoun stands for", () => {
  whole(
    "I think in inches. Use them when you talk to me about timber",
    'You keep calling things "robust". Drop that word for good',
  );
});

test("extract() takes a closing scope for a marker, and not for a rule", () => {
  check("stated", [["Comments should say why. Goes for everything you write for me", "Comments should say why"]]);
});

test("extract() keeps an opening word that only looks like chatter", () => {
  check("stated", [["New rule: man pages must always use mdoc macros", "man pages must always use mdoc macros"]]);
});

test("extract() leaves out the job that follows a Chinese rule", () => {
  check("stated", [["以后新页面都用 Compose 写，先做消息列表", "以后新页面都用 Compose 写"]]);
});

test("extract() keeps the whole of a list of rules", () => {
  check("stated", [[
    "Standing rules for working with me:\n- no dynamic allocation\n- hex for register values\n- never hide stderr",
    "no dynamic allocation",
    "hex for register values",
    "never hide stderr",
  ]]);
});

test("extract() keeps an exception that follows a reason, and a rule that looks like a pause or a request", () => {
  whole(
    "From now on fix lint warnings so I don't see them, but not in vendor code",
    "Never change code just to make tests pass",
    "Write down your assumptions every time",
    "以后别直接删文件，先做备份",
  );
});
