import { randomBytes } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { t, useLanguage } from "../language.ts";
import { messageOf } from "../platform/text.ts";
import { Refusal, type RefusalCode } from "../refusal.ts";
import type { Context } from "../store/context.ts";
import { admit, type Input, readBody, Rejection } from "./admit.ts";
import type { Failure } from "./api.ts";
import { type PageAssets, pageAssets } from "./assets.ts";
import { READS, WRITES } from "./routes.ts";

const ADDRESS = "127.0.0.1";

const STATUS_OF: Record<RefusalCode, number> = {
  invalid: 400,
  ambiguous: 400,
  forbidden: 403,
  "no-match": 404,
  stale: 409,
};

type Route = (context: Context, input: Input) => unknown;

const ROUTES = new Map<string, [method: string, route: Route]>();
for (const [name, route] of Object.entries(READS)) ROUTES.set(`/api/${name}`, ["GET", route]);
for (const [name, route] of Object.entries(WRITES)) ROUTES.set(`/api/${name}`, ["POST", route]);

interface Site {
  link: URL;
  assets: PageAssets;
  /** Called for each request, since settings and the branch change while the page is open. */
  open(): Promise<Context>;
}

async function call(request: IncomingMessage, { pathname, searchParams }: URL, { open }: Site): Promise<unknown> {
  const [method, route] = ROUTES.get(pathname) ?? [];
  if (!route) throw new Rejection(404, t("There is no such route", "没有这个路径"));
  if (request.method !== method) throw new Rejection(405, t(`Use ${method}`, `请使用 ${method}`));
  const input = method === "GET" ? Object.fromEntries(searchParams) : await readBody(request);
  const context = await open();
  // Many Chinese readers keep an English terminal, so the browser's locale counts too.
  const readsChinese = /^zh/i.test(request.headers["accept-language"] ?? "");
  if (readsChinese && context.settings.values.language === "auto") useLanguage("zh");
  return route(context, input);
}

async function answer(request: IncomingMessage, response: ServerResponse, site: Site): Promise<void> {
  const send = (status: number, type: string, body: string): void => {
    response.writeHead(status, {
      "Content-Type": `${type}; charset=utf-8`,
      "Content-Security-Policy": site.assets.policy,
      "Cache-Control": "no-store",
      "Referrer-Policy": "no-referrer",
      "X-Content-Type-Options": "nosniff",
      "Cross-Origin-Opener-Policy": "same-origin",
      "Cross-Origin-Resource-Policy": "same-origin",
    }).end(body);
  };
  try {
    const url = admit(request, site.link);
    if (url.pathname === "/" && request.method === "GET") return send(200, "text/html", site.assets.html);
    send(200, "application/json", JSON.stringify(await call(request, url, site) ?? null));
  } catch (error) {
    // Discards an unread body, which would hold up the next request on this connection.
    request.resume();
    const code = error instanceof Refusal ? error.code : undefined;
    const status = error instanceof Rejection ? error.status : code ? STATUS_OF[code] : 500;
    const failure: Failure = { error: messageOf(error), code };
    if (request.headers.accept?.startsWith("text/html")) send(status, "text/plain", failure.error);
    else send(status, "application/json", JSON.stringify(failure));
  }
}

function cannotListen(port: number, error: NodeJS.ErrnoException): Refusal {
  const cause = error.code === "EADDRINUSE" ? t("it is already in use", "端口已被占用") : messageOf(error);
  return new Refusal(t(
    `Cannot listen on port ${port}: ${cause}. Choose another with --port, or leave --port out`,
    `无法监听端口 ${port}：${cause}。请用 --port 另选一个，或不加 --port`,
  ));
}

/** Starts the server, on a free port if `port` is 0, and returns the link that opens the page. */
export async function servePage(port: number, open: Site["open"]): Promise<string> {
  const link = new URL(`http://${ADDRESS}/?token=${randomBytes(16).toString("hex")}`);
  const site = { link, open, assets: await pageAssets() };
  const server = createServer((request, response) => void answer(request, response, site));
  await new Promise<void>((resolve, reject) =>
    server.on("error", (error) => reject(cannotListen(port, error))).listen(port, ADDRESS, resolve)
  );
  link.port = String((server.address() as AddressInfo).port);
  return link.href;
}
