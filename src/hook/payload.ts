import type { Payload } from "../hosts/host.ts";
import { isObject } from "../platform/json.ts";
import { runtime } from "../platform/runtime.ts";
import { concatenate, decode } from "../platform/text.ts";

const PAYLOAD_LIMIT_BYTES = 16 * 1024 * 1024;
const WAIT_MS = 1000;
const CLOSING_BRACE = 0x7d;

function parse(chunks: Uint8Array[]): Payload {
  let payload: unknown;
  try {
    payload = JSON.parse(decode(concatenate(chunks)));
  } catch (error) {
    // The parser's own message would quote the prompt.
    throw new Error(error instanceof TypeError ? "stdin is not UTF-8" : "stdin is not valid JSON");
  }
  if (!isObject(payload)) throw new Error("stdin is not a JSON object");
  return payload as Payload;
}

async function read(): Promise<Payload> {
  const chunks: Uint8Array[] = [];
  let [size, nextTry] = [0, 0];
  for await (const chunk of runtime.stdin()) {
    size += chunk.length;
    // The rest is read and dropped, so that the host does not meet a broken pipe.
    if (size > PAYLOAD_LIMIT_BYTES) chunks.length = 0;
    else chunks.push(chunk);
    // A whole object needs no end of input. Tries are spaced so that their cost stays linear.
    if (chunks.length && size >= nextTry && chunk.findLast((byte) => byte > 0x20) === CLOSING_BRACE) {
      try {
        return parse(chunks);
      } catch {
        nextTry = size * 1.5;
      }
    }
  }
  if (size > PAYLOAD_LIMIT_BYTES) throw new Error("stdin is over the limit of 16 MB");
  if (!size) throw new Error("stdin is empty");
  return parse(chunks);
}

/** Throws an error that names what is wrong with stdin, without quoting it. */
export function readPayload(): Promise<Payload> {
  return new Promise((resolve, reject) => {
    // `setTimeout` would cost 4 ms on Deno. A busy machine can fire the first timer before a ready read is delivered.
    const giveUp = (): void => reject(new Error("stdin did not end within 1 s"));
    AbortSignal.timeout(WAIT_MS).onabort = () => void (AbortSignal.timeout(200).onabort = giveUp);
    read().then(resolve, reject);
  });
}
