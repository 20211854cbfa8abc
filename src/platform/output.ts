import { errorCode, runtime } from "./runtime.ts";
import { encode } from "./text.ts";

function writeAll(stream: 1 | 2, text: string): void {
  const bytes = encode(text + "\n");
  for (let written = 0; written < bytes.length;) {
    try {
      written += runtime.writeSome(stream, bytes.subarray(written));
    } catch (error) {
      // A reader that has gone, as in `list | head`, is no fault.
      if (errorCode(error) === "EPIPE") return;
      if (errorCode(error) !== "EAGAIN") throw error;
    }
  }
}

export const print = (line: string): void => writeAll(1, line);
export const printError = (line: string): void => writeAll(2, line);
