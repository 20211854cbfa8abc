import { parseArgs, type ParseArgsConfig } from "node:util";
import { HOSTS } from "../hosts/table.ts";
import { t } from "../language.ts";
import type { Actor } from "../operations/fields.ts";
import { print, printError } from "../platform/output.ts";
import { resolvePath } from "../platform/paths.ts";
import { runtime } from "../platform/runtime.ts";
import { messageOf } from "../platform/text.ts";
import { Refusal } from "../refusal.ts";
import { openContext } from "../store/context.ts";
import { commandName } from "../store/workspace.ts";
import { VERSION } from "../version.ts";
import type { Command, Invocation } from "./command.ts";
import { commandHelp, generalHelp } from "./help.ts";
import { commands } from "./table.ts";
import { printable } from "./terminal.ts";

type Options = NonNullable<ParseArgsConfig["options"]>;

const EVERYWHERE: Options = {
  root: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
};

function currentActor(): Actor {
  const host = HOSTS.find(({ shellVariables = [] }) => shellVariables.some((name) => runtime.env(name)));
  return { agent: host?.name ?? "cli", isAgent: host !== undefined };
}

function parse(name: string, command: Command, argv: string[]): Pick<Invocation, "args" | "flags"> {
  const options: Options = { ...EVERYWHERE };
  for (const [flag, kind] of Object.entries(command.flags ?? {})) {
    options[flag] = kind === "list"
      ? { type: "string", multiple: true }
      : { type: kind, ...flag === "yes" && { short: "y" } };
  }
  const misuse = (cause: string): Refusal => new Refusal(`${cause}. ${t("Usage", "用法")}: ${name} ${command.usage}`);
  const { tokens } = parseArgs({ args: argv, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const type = Object.hasOwn(options, token.name) ? options[token.name].type : undefined;
    if (!type) throw misuse(t(`Unknown option ${token.rawName}`, `没有 ${token.rawName} 这个选项`));
    const lacksValue = token.value === undefined || !token.inlineValue && token.value.startsWith("--");
    if (type === "string" && lacksValue) {
      throw misuse(t(`${token.rawName} needs a value`, `${token.rawName} 需要一个值`));
    }
  }
  const { values, positionals: [, ...args] } = parseArgs({ args: argv, options, allowPositionals: true });
  const [least, most] = command.args ?? [0, 0];
  if (args.length < least) throw misuse(t("An argument is missing", "缺少参数"));
  if (args.length > most) throw misuse(t("Too many arguments; put text in quotes", "参数过多；请给文字加上引号"));
  return { args, flags: values as Invocation["flags"] };
}

async function dispatch(argv: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args: argv, options: EVERYWHERE, strict: false });
  if (values.version) return print(VERSION), 0;
  const root = typeof values.root === "string" ? values.root : undefined;
  if (root !== undefined && !runtime.stat(resolvePath(root))?.isDirectory) {
    throw new Refusal(t(`Cannot use --root "${root}": no such folder`, `无法使用 --root "${root}"：没有这个文件夹`));
  }
  const context = await openContext({ root });
  const wantsHelp = values.help || positionals[0] === "help";
  const name = positionals[positionals[0] === "help" ? 1 : 0];
  const [table, self] = [commands(), commandName(context.workspace)];
  if (name === undefined && (wantsHelp || argv.length === (root ? 2 : 0))) return print(generalHelp(table, self)), 0;
  if (!Object.hasOwn(table, name ?? "")) {
    throw new Refusal(
      t(
        `Unknown command "${name ?? argv[0]}". See: ${self} --help`,
        `没有 "${name ?? argv[0]}" 这个命令。查看：${self} --help`,
      ),
    );
  }
  const command = table[name];
  if (wantsHelp || !command.load) return print(commandHelp(name, command, self)), 0;
  const given = parse(name, command, argv);
  const code = await (await command.load())({ context, actor: currentActor(), ...given }) ?? 0;
  if (command.changes && context.settings.values.share === "auto") {
    await (await import("../share/auto.ts")).keepBlockCurrent(context);
  }
  return code;
}

/** Returns the exit code. Every failure is one line on stderr. */
export async function runCli(argv: string[]): Promise<number> {
  try {
    return await dispatch(argv);
  } catch (error) {
    printError(`dongwo: ${printable(messageOf(error))}`);
    return 1;
  }
}
