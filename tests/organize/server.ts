import http from "node:http";
import { json } from "node:stream/consumers";
import { scenario } from "../support/sandbox.ts";
import { fillMemory, good } from "./models.ts";

/** A scenario whose project names a loopback server as its organizer. Set `server.model` to change its answers. */
export function withServer(name, body) {
  scenario(name, async (box) => {
    const server = { calls: [], model: (request) => ({ text: good(request) }) };
    const listener = http.createServer(async (incoming, response) => {
      const sent = await json(incoming);
      const request = JSON.parse(sent.messages.at(-1).content);
      server.calls.push({ path: incoming.url, key: incoming.headers.authorization, model: sent.model, request });
      const { text, status = 200, headers, body } = await server.model(request);
      const answer = text ? { choices: [{ message: { content: text } }] } : { error: incoming.headers.authorization };
      response.writeHead(status, headers).end(body ?? JSON.stringify(answer));
    });
    await new Promise((resolve) => listener.listen(0, "127.0.0.1", resolve));
    server.url = `http://127.0.0.1:${listener.address().port}`;
    server.close = () => (listener.closeAllConnections(), new Promise((resolve) => listener.close(resolve)));
    box.organize = (flags = [], env = {}) => box.launch(["organize", ...flags], { env }).done;
    try {
      fillMemory(box);
      box.json(["config", "organizer", server.url]);
      await body(box, server);
    } finally {
      await server.close();
    }
  });
}
