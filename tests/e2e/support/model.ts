import http from "node:http";
import { json } from "node:stream/consumers";
import { PROTOCOLS } from "./protocols.ts";

/**
 * A mock model on loopback. `answer(request)` gives, or promises, `{ text }`, `{ tool: { name, input } }` or
 * `{ status }` for a failure. `requests` collects the bodies.
 */
export async function startModel(answer = () => ({ text: "Done." })) {
  const requests = [];
  const server = http.createServer(async (request, response) => {
    const refuse = (status) =>
      response.writeHead(status, { "content-type": "application/json" })
        .end(JSON.stringify({ type: "error", error: { type: "api_error", message: `Mock status ${status}` } }));
    const route = Object.keys(PROTOCOLS).find((end) => request.url.split("?")[0].endsWith(end));
    const body = route && request.method === "POST" && await json(request).catch(() => undefined);
    if (!body) return refuse(404);
    requests.push(body);
    const reply = await answer(body);
    if (reply.status) return refuse(reply.status);
    const events = PROTOCOLS[route](reply, `mock_${crypto.randomUUID().replaceAll("-", "")}`, body);
    response.writeHead(200, { "content-type": "text/event-stream" }).end(events.join(""));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}

/** Every string in a request, one after another, without JSON's escapes. */
export const textIn = (value) =>
  typeof value === "string" ? value : Object.values(Object(value)).map(textIn).filter(Boolean).join("\n");

/** An `answer` that calls a tool in the first request that offers any, and replies with text in all others. */
export function callingOnce(tool, text = "Done.") {
  let called = false;
  return (request) => called || !request.tools?.length ? { text } : (called = true, { tool });
}
