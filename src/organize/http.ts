// Any server with OpenAI's chat completions: Ollama, llama.cpp, DeepSeek.
import { t } from "../language.ts";
import { errorCode, runtime } from "../platform/runtime.ts";
import { concatenate, decode, messageOf } from "../platform/text.ts";
import { type Ask, Failure, LONGEST_ANSWER_BYTES } from "./back-end.ts";

const OWN_KEY = "DONGWO_ORGANIZER_KEY";
const VENDOR_KEYS: Record<string, string> = {
  "https://api.openai.com": "OPENAI_API_KEY",
  "https://api.deepseek.com": "DEEPSEEK_API_KEY",
};

/** A vendor's key goes to that vendor alone. */
export function keyFor(url: URL, env: (name: string) => string | undefined = runtime.env): string | undefined {
  const vendors = VENDOR_KEYS[url.origin];
  return (env(OWN_KEY) || vendors && env(vendors))?.trim() || undefined;
}

/** The setting may be a bare host, a base such as `/v1`, or the endpoint itself. */
export function endpointOf(setting: string): URL {
  const url = new URL(setting);
  const base = url.pathname.replace(/\/+$/, "") || "/v1";
  url.pathname = base.endsWith("/chat/completions") ? base : `${base}/chat/completions`;
  return url;
}

/** The body is never shown: servers quote the key, or the request, in it. */
function failureOf({ status, headers }: Response): Failure {
  const wait = headers.get("retry-after") ?? "";
  const retryAfterMs = (/^\d+$/.test(wait) ? Number(wait) * 1000 : Date.parse(wait) - Date.now()) || 0;
  const hint = status === 401 || status === 403
    ? t(`: check the key in ${OWN_KEY}`, `：请检查 ${OWN_KEY} 中的密钥`)
    : status === 400 || status === 404
    ? t(": check the URL and organizer_model", "：请检查 URL 和 organizer_model")
    : status < 400
    ? t(", a redirect, which is never followed: name the final URL", "，这是重定向，懂我不会跟随：请填写最终的 URL")
    : "";
  return new Failure(t(`the server answered HTTP ${status}`, `服务器返回 HTTP ${status}`) + hint, { retryAfterMs });
}

async function contentOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    if ((size += chunk.length) > LONGEST_ANSWER_BYTES) {
      throw new Failure(t("its answer is over 1 MB", "其回答超过 1 MB"));
    }
    chunks.push(chunk);
  }
  let choice;
  try {
    choice = JSON.parse(decode(concatenate(chunks))).choices[0];
  } catch {
    // Named below.
  }
  if (choice?.finish_reason === "length") {
    throw new Failure(
      t("the model ran out of tokens: give it a longer context", "模型的 token 已用尽：请加大其上下文长度"),
    );
  }
  if (typeof choice?.message?.content === "string") return choice.message.content;
  throw new Failure(t("the server's answer is not a chat completion", "服务器的回答不是 chat completion 格式"));
}

export const askServer: Ask = async ({ organizer, model, instructions, request, signal }) => {
  const url = endpointOf(organizer);
  const key = keyFor(url);
  // The runtime's own error would quote the key.
  if (key && /[^!-~]/.test(key)) throw new Failure(t("the key has a character that no key has", "密钥中含有无效字符"));
  const messages = [{ role: "system", content: instructions }, { role: "user", content: request }];
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...key && { authorization: `Bearer ${key}` } },
    body: JSON.stringify({ model: model || undefined, messages, stream: false }),
    redirect: "manual",
    signal,
  }).catch((error) => {
    const cause = errorCode(error) ?? messageOf(error.cause ?? error).split(": ").at(-1);
    throw new Failure(t(`cannot reach ${url.host} (${cause})`, `无法连接 ${url.host}（${cause}）`));
  });
  if (response.ok) return contentOf(response);
  await response.body?.cancel();
  throw failureOf(response);
};
