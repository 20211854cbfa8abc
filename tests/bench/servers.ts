// The MCP tools and the page's requests, each on a server that is already running.
import { createInterface } from "node:readline";
import { serve } from "../page/serve.ts";
import { preference, subjectName } from "../support/corpus.ts";
import { timeCalls } from "./measure.ts";

const RUNS = 5;

export async function* benchMcp({ box, runtime, fresh }) {
  const { child, done } = box.launch(["mcp"], { runtime, input: null });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const call = async (name, input) => {
    child.stdin.write(JSON.stringify({ id: 1, method: "tools/call", params: { name, arguments: input } }) + "\n");
    const { content: [{ text }], isError } = JSON.parse((await answers.next()).value).result;
    if (isError) throw new Error(text);
    return JSON.parse(text);
  };
  const saved = [];
  const calls = {
    remember: async () => saved.push((await call("remember", { content: preference(fresh()) })).id),
    search: (i) => call("search", { query: subjectName(i) }),
    replace: (i) => call("replace", { ref: saved[i], content: preference(fresh()) }),
    forget: (i) => call("forget", { ref: saved[i] }),
  };
  for (const [name, one] of Object.entries(calls)) yield [`MCP: ${name}`, await timeCalls(one, RUNS)];
  child.stdin.end();
  await done;
}

export async function* benchPage({ box, runtime, fresh }) {
  const server = await serve(box, { runtime });
  const call = async (route, input) => {
    const { status, body } = await server.call(route, input);
    if (status !== 200) throw new Error(`${route}: ${JSON.stringify(body)}`);
    return body;
  };
  const saved = [];
  const calls = {
    "the page itself": async () => (await fetch(server.link)).text(),
    overview: () => call("overview"),
    records: (i) => call(`records?q=${subjectName(i)}`),
    remember: async () => saved.push((await call("remember", { content: preference(fresh()) })).record.id),
    record: (i) => call(`record?id=${saved[i]}`),
    replace: (i) => call("replace", { id: saved[i], revision: 1, content: preference(fresh()) }),
    forget: (i) => call("forget", { id: saved[i], revision: 2 }),
    configure: () => call("configure", { key: "inject", value: "true" }),
  };
  try {
    for (const [name, one] of Object.entries(calls)) yield [`page: ${name}`, await timeCalls(one, RUNS)];
  } finally {
    await server.stop();
  }
}
