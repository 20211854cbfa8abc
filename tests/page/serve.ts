// Starts `ui` from the built file, and talks to it as a browser would not.
import { connect } from "node:net";
import { RUNTIMES, scenario } from "../support/sandbox.ts";

export async function serve(box, { args = ["--no-open"], ...options } = {}) {
  const { child, output, done } = box.launch(["ui", ...args], options);
  const link = await Promise.race([
    new Promise((resolve) =>
      child.stdout.on("data", () => {
        const found = /(http:\S+)\n/.exec(output.stdout);
        if (found) resolve(new URL(found[1]));
      })
    ),
    done.then(({ stderr }) => Promise.reject(new Error(`ui ended: ${stderr}`))),
  ]);
  const token = link.searchParams.get("token");
  /** Sends bytes as they are, and returns the status (0 if there is none) and everything after it. */
  const raw = (bytes) =>
    new Promise((resolve) => {
      let text = "";
      const socket = connect(Number(link.port), link.hostname, () => socket.write(bytes));
      socket.setEncoding("utf8").on("data", (more) => text += more).on("error", () => {})
        .on("close", () => resolve({ status: Number(/^HTTP\S+ (\d+)/.exec(text)?.[1] ?? 0), text }));
    });
  /** A GET of `route?query`, or a POST if there is a body. */
  async function call(route, body, headers = {}) {
    const url = new URL(`/api/${route}`, link);
    url.searchParams.set("token", token);
    const post = body !== undefined && {
      method: "POST",
      body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
    };
    const response = await fetch(url, { ...post, headers: { "Content-Type": "application/json", ...headers } });
    return { status: response.status, body: await response.json() };
  }
  return { link, token, output, raw, call, stop: () => (child.kill(), done) };
}

/** A test on each runtime, whose `start` serves the page until the test ends. */
export function onEachRuntime(name, body) {
  for (const runtime of RUNTIMES) {
    scenario(`${name} (${runtime})`, async (box) => {
      const servers = [];
      const start = async (options) => servers[servers.push(await serve(box, { runtime, ...options })) - 1];
      try {
        await body(box, start, runtime);
      } finally {
        await Promise.all(servers.map((server) => server.stop()));
      }
    });
  }
}
