// Decides whether a request is the page's own, and reads it within limits.
import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { t } from "../language.ts";
import { isObject } from "../platform/json.ts";
import { concatenate, decode, encode } from "../platform/text.ts";

const MOST_BODY_BYTES = 65_536;
const MOST_URL_CHARACTERS = 8192;

/** A request turned down before it reached an operation. */
export class Rejection extends Error {
  constructor(readonly status: number, message: string) {
    super(message);
  }
}

/** A request's query or body. It is flat, so no operation meets an object where it expects text. */
export type Input = Record<string, string | number | boolean | string[] | null | undefined>;

function isSameSecret(given: string, secret: string): boolean {
  const [a, b] = [encode(given), encode(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/**
 * `link` is the printed one. Host stops DNS rebinding, Origin stops other sites, and the token stops the machine's
 * other users. The token is no cookie, since browsers send those to every port of 127.0.0.1.
 */
export function admit({ headers: { host, origin }, url = "" }: IncomingMessage, link: URL): URL {
  const asked = URL.parse(url, link.origin);
  const isOwn = host === link.host && (origin ?? link.origin) === link.origin && asked?.origin === link.origin;
  if (!isOwn || !isSameSecret(asked.searchParams.get("token") ?? "", link.searchParams.get("token")!)) {
    throw new Rejection(403, t("Open the whole link that `ui` printed", "请打开 `ui` 输出的完整链接"));
  }
  if (url.length > MOST_URL_CHARACTERS) throw new Rejection(414, t("The address is too long", "地址过长"));
  return asked;
}

function readBytes(request: IncomingMessage): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const refuse = (): void =>
      reject(new Rejection(413, t(`The request is over ${MOST_BODY_BYTES} bytes`, `请求超过 ${MOST_BODY_BYTES} 字节`)));
    if (Number(request.headers["content-length"]) > MOST_BODY_BYTES) return refuse();
    const chunks: Uint8Array[] = [];
    let size = 0;
    request.on("data", (chunk: Uint8Array) => (size += chunk.length) > MOST_BODY_BYTES ? refuse() : chunks.push(chunk))
      .on("end", () => resolve(concatenate(chunks)))
      .on("error", reject);
  });
}

const isFlat = (value: unknown): boolean =>
  Array.isArray(value) ? value.every((item) => typeof item === "string") : value === null || typeof value !== "object";

export async function readBody(request: IncomingMessage): Promise<Input> {
  const bytes = await readBytes(request);
  if (!/^application\/json\s*(;|$)/i.test(request.headers["content-type"] ?? "")) {
    throw new Rejection(415, t("The Content-Type must be application/json", "Content-Type 应为 application/json"));
  }
  let body;
  try {
    body = JSON.parse(decode(bytes));
  } catch {
    // Named below, with the other shapes that are not a request.
  }
  if (isObject(body) && Object.values(body).every(isFlat)) return body as Input;
  throw new Rejection(400, t("The request is not a flat JSON object", "请求不是单层的 JSON 对象"));
}
