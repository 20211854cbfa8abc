import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createZstdDecompress } from "node:zlib";

/** An error of either stream reaches whoever iterates. */
export const decompressed = (path: string): AsyncIterable<Uint8Array> =>
  pipeline(createReadStream(path), createZstdDecompress(), () => {});
